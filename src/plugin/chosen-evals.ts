// Which evals and cases a run is asked for, by `--eval` or by the paths of their files.
import { resolve, sep } from 'node:path';
import { CannotRun } from '../util/errors.ts';
import { isFile } from '../util/files.ts';
import { matchesName, serverOf } from '../util/names.ts';
import type { Eval } from './eval.ts';
import type { Plugin } from './plugin.ts';

const ENDING = /\.(ya?ml|json)$/i;

export interface ChosenEval {
  one: Eval;
  /** The positions of the cases to run, where that is not all of them. */
  picked?: number[];
}

/** Each of `asked` is an eval, its file, or a case as EVAL/CASE, with `*` for any text. Without it, every eval. */
export function chosenEvals(evals: readonly Eval[], asked: readonly string[] | undefined): ChosenEval[] {
  if (asked === undefined) return evals.map((one) => ({ one }));
  const fits = (pattern: string, name: string) =>
    pattern === name || (pattern.includes('*') && matchesName(pattern, name));
  const isFileOf = (pattern: string, name: string) =>
    ENDING.test(pattern) && fits(pattern.replace(/^(\.\/)?evals\//, '').replace(ENDING, ''), name);
  // A name that is an eval's is not also taken for a case of another.
  const ofCases = asked.filter((pattern) => !evals.some(({ name }) => name === pattern));
  return evals.flatMap((one): ChosenEval[] => {
    if (asked.some((pattern) => fits(pattern, one.name) || isFileOf(pattern, one.name))) return [{ one }];
    // Its cases are not known, and its mistake is what there is to report.
    if (!one.definition) return ofCases.some((pattern) => pattern.startsWith(`${one.name}/`)) ? [{ one }] : [];
    const picked = one.definition.cases.flatMap(({ name }, index) =>
      ofCases.some((pattern) => pattern.includes('/') && fits(pattern, `${one.name}/${name}`)) ? index : [],
    );
    return picked.length > 0 ? [{ one, picked }] : [];
  });
}

/** The servers that the chosen evals call. Undefined where that may be any, as for an agent. */
export function listNeededServers({ evals, flows, servers }: Plugin, asked: readonly string[]): string[] | undefined {
  const names: string[] = [];
  for (const { one } of chosenEvals(evals, asked)) {
    const target = one.definition?.target;
    if (!target || target.kind === 'hook' || target.kind === 'trace') continue;
    const steps =
      target.kind === 'flow'
        ? (target.flow ?? flows.find(({ name }) => name === target.name))?.steps
        : [{ kind: target.kind, target: target.name }];
    if (!steps || steps.some(({ kind }) => kind === 'agent')) return undefined;
    names.push(...steps.map((step) => serverOf(step.target)));
  }
  // To suggest the right name for a misspelt one, all must be listed.
  return names.every((name) => servers.some(({ id }) => id === name)) ? names : undefined;
}

/** For paths such as `shop/evals/list.yaml`: the plugins' folders, and the evals' names. Undefined where no path is an eval's. */
export function readEvalPaths(paths: readonly string[], cwd: string): { dirs: string[]; names: string[] } | undefined {
  const evals = paths.flatMap((path) => {
    const steps = resolve(cwd, path).split(sep);
    const at = steps.lastIndexOf('evals');
    const name = steps.slice(at + 1).join('/');
    const isManifest =
      /(^|\/)(plugin-gate|oz0-plugin|plugin|package|server|manifest)\.\w+$/.test(name) && name.includes('/');
    if (at < 0 || !ENDING.test(name) || isManifest || !isFile(resolve(cwd, path))) return [];
    return { dir: steps.slice(0, at).join(sep), name: name.replace(ENDING, '') };
  });
  if (evals.length === 0) return undefined;
  if (evals.length < paths.length)
    throw new CannotRun('Some paths are evals and some are not. Give only evals, or only folders.');
  return { dirs: [...new Set(evals.map(({ dir }) => dir))], names: evals.map(({ name }) => name) };
}
