import { basename, join } from 'node:path';
import evalSchema from '../generated/schemas/eval.ts';
import { type Problem, startOf } from '../report/problem.ts';
import { isObject } from '../support/json.ts';
import { type Expect, readExpect } from './expect.ts';
import { withoutDuplicates } from './names.ts';
import { namesIn, readDoc } from './source/read.ts';
import type { Spot } from './source/spot.ts';
import { validate } from './source/validate.ts';

export type Target = { kind: 'tool'; name: string };

/** `definition` is missing where the file has a mistake: such an eval fails without running. */
export interface Eval {
  name: string;
  file: string;
  definition?: EvalDefinition;
}

export interface EvalDefinition {
  spot: Spot;
  target: Target;
  threshold: number;
  isolate: 'eval' | 'case' | 'none';
  cases: Case[];
}

export interface Case {
  name: string;
  spot: Spot;
  input: unknown;
  expect: Expect;
}

const TARGETS = ['agent', 'flow', 'tool'] as const;

export function evalFilesIn(pluginDir: string): string[] {
  const dir = join(pluginDir, 'evals');
  return namesIn(dir)
    .filter((name) => /^[^.].*\.ya?ml$/.test(name))
    .map((name) => join(dir, name));
}

export function readEvals(files: string[], problems: Problem[]): Eval[] {
  const evals = files.map((file): Eval => {
    const own: Problem[] = [];
    const definition = readDefinition(file, own);
    for (const problem of own) problems.push(problem);
    return {
      name: basename(file).replace(/\.ya?ml$/, ''),
      file,
      definition: own.length === 0 ? definition : undefined,
    };
  });
  return withoutDuplicates('eval', evals, ({ name, file }) => [name, startOf(file)], problems);
}

function readDefinition(file: string, problems: Problem[]): EvalDefinition | undefined {
  const spot = readDoc(file, problems);
  if (!spot) return undefined;
  const { valid, fields } = validate<Pick<EvalDefinition, 'threshold' | 'isolate'>>(spot, evalSchema, problems);
  if (!valid) return undefined;
  const target = readTarget(spot, problems);
  const cases = spot.at('cases').items.map((entry) => readCase(entry, target, problems));
  return (
    target && {
      spot,
      target,
      threshold: fields.threshold ?? 1,
      isolate: fields.isolate ?? 'eval',
      cases: withoutDuplicates('case of this eval', cases, (each) => [each.name, each.spot.at('name')], problems),
    }
  );
}

function readTarget(spot: Spot, problems: Problem[]): Target | undefined {
  const [kind, second] = TARGETS.filter((field) => spot.at(field).value !== undefined);
  if (kind === 'tool' && !second) return { kind, name: spot.at(kind).text ?? '' };
  problems.push({
    rule: 'eval.target',
    at: (second ? spot.at(second) : spot).place,
    message: second
      ? `an eval has one target, and this one has both ${kind} and ${second}`
      : 'the eval does not say what it tests',
    fix: second ? 'move one of them to an eval file of its own' : 'add tool: SERVER.FUNCTION',
  });
  return undefined;
}

function readCase(spot: Spot, target: Target | undefined, problems: Problem[]): Case {
  const input = spot.at('input').value ?? undefined;
  if (target?.kind === 'tool' && input !== undefined && !isObject(input)) {
    const message = `${spot.at('input').label} must be a mapping of the function's arguments`;
    problems.push({
      rule: 'field.type',
      at: spot.at('input').valuePlace,
      message,
      fix: 'write it as input: { NAME: VALUE }',
    });
  }
  return { name: String(spot.at('name').value), spot, input, expect: readExpect(spot.at('expect'), problems) };
}
