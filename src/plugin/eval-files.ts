// Which of a plugin's files are evals, and which were meant as one but lie where they are not read.
import { basename, dirname, extname, join, resolve } from 'node:path';
import { type Problem, startOf } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { findYaml, namesIn, readDoc } from '../source/read.ts';
import { readText } from '../source/text.ts';
import { isDirectory, readIfExists, relativePath } from '../util/files.ts';
import { compareText, isTypo } from '../util/text.ts';
import { GENERATED } from './digest.ts';
import {
  hasEvalKeys,
  type Likeness,
  likenessElsewhere,
  likenessInPlace,
  mayBeEval,
  type Owner,
} from './eval-likeness.ts';
import { findFiles } from './find-files.ts';
import { HTTP_FOLDER, holdsExchanges } from './http-files.ts';

// These are held against a path from the plugin's folder.
const IN_PLACE = /^evals\/[^/]+\.ya?ml$/;
const ENDING = /\.(ya?ml|json)$/i;
/** Hidden files, a flow's steps, and the evals of a plugin that is kept there as a sample. */
const NEVER_EVAL = /\/\.|^evals\/steps\/.*\.json$|^evals\/.*\/evals\//;
const WRONG_FOLDER = /^(tests?\/)?\.?(evals?|evaluations?)(\/|\.ya?ml$)/i;
/** A copy, or an eval that was switched off on purpose. */
const PUT_ASIDE = /(~|\.(bak|old|orig|off|skip|disabled|example|sample|template))$/i;

export interface EvalFile {
  /** Its path below evals/, without the ending. */
  name: string;
  file: string;
  /** Missing where it does not parse. */
  node?: SourceNode;
  /** What went wrong in parsing it. */
  mistakes: Problem[];
}

export interface EvalSearch extends Owner {
  dir: string;
  /** The plugin's files that git tracks or would track. */
  files: string[];
  isIgnored(file: string): boolean;
}

type Candidate = EvalFile & Likeness & { path: string };

/** Those in the usual place come first, and so keep their name where two have the same. */
export function findEvalFiles(search: EvalSearch, problems: Problem[]): EvalFile[] {
  const candidates = candidatePaths(search).flatMap((path) => readCandidate(path, search) ?? []);
  // A policy or a schema in YAML lies among the evals without being one.
  const companions = new Set(candidates.flatMap(companionsOf));
  const evals: EvalFile[] = [];
  for (const candidate of candidates.filter(({ file }) => !companions.has(file))) {
    const isRead = candidate.path.startsWith('evals/') && ENDING.test(candidate.path);
    if (isRead && candidate.isEval) evals.push(candidate);
    else if (isRead && candidate.doubt) problems.push(takenForForeign(candidate));
    else if (candidate.isEval) problems.push(notRead(candidate));
  }
  return evals;
}

function candidatePaths({ dir, files, isIgnored }: EvalSearch): string[] {
  const atTop = namesIn(join(dir, 'evals')).map((name) => `evals/${name}`);
  const known = files.map((file) => relativePath(dir, file)).filter((path) => WRONG_FOLDER.test(path));
  // Git lists a link to a folder as a file.
  const links = files.filter((file) => /^evals(\/[^.]*)?$/.test(relativePath(dir, file)) && isDirectory(file));
  const linked = links.flatMap((link) => findFiles('**/*', link)).map((file) => relativePath(dir, file));
  const paths = new Set([...atTop, ...known, ...linked]);
  // Where the file system ignores case, Evals/ is evals/.
  const isListedTwice = (path: string) =>
    !path.startsWith('evals/') && paths.has(path.replace(/^evals/i, 'evals')) && /^evals\//i.test(path);
  const isOfOtherPlugin = (path: string) =>
    /^tests?\//.test(path) && findYaml(join(dir, path.split('/')[0] ?? '', 'plugin-gate'));
  return [...paths]
    .filter((path) => path !== GENERATED.coverage && !NEVER_EVAL.test(path) && mayHoldEval(basename(path)))
    .filter((path) => !isListedTwice(path) && !isOfOtherPlugin(path) && !isIgnored(join(dir, path)))
    .sort((a, b) => Number(IN_PLACE.test(b)) - Number(IN_PLACE.test(a)) || compareText(a, b));
}

function mayHoldEval(name: string): boolean {
  if (PUT_ASIDE.test(name)) return false;
  const ending = extname(name).toLowerCase();
  return /\.(ya?ml|json[c5]?)\b/i.test(name) || ['', '.txt', '.toml'].includes(ending) || isTypo(ending, '.yaml');
}

function readCandidate(path: string, search: EvalSearch): Candidate | undefined {
  const file = join(search.dir, path);
  const mistakes: Problem[] = [];
  const found = { path, file, name: path.replace(/^evals\//, '').replace(ENDING, ''), mistakes };
  if (IN_PLACE.test(path) && !isDirectory(file)) {
    const node = readDoc(file, mistakes);
    return { ...found, node, ...likenessInPlace(node, search) };
  }
  const text = readText(file, [])?.text ?? readIfExists(file) ?? '';
  const isRecording = path.startsWith(`${HTTP_FOLDER}/`) && holdsExchanges(text);
  const isSnapshot = path.startsWith('evals/snapshots/') && text.includes('plugin-gate.snapshot.v');
  if (isRecording || isSnapshot || !mayBeEval(text)) return undefined;
  const node = readDoc(file, mistakes);
  if (node?.value) return { ...found, node, ...likenessElsewhere(node, search) };
  if (!hasEvalKeys(text) || !ENDING.test(path)) return undefined;
  const namesOwn = search.names.some((name) => text.includes(`${name}.`));
  const isLikely = /\bexpect"?:/.test(text) && (search.usesGate || namesOwn);
  return { ...found, isEval: isLikely, doubt: namesOwn ? 'does not parse' : undefined };
}

function companionsOf({ node, file }: Candidate): string[] {
  if (!node) return [];
  const expects = node
    .at('cases')
    .items.flatMap((each) => [
      each.at('expect'),
      ...each.at('expect', 'steps').members,
      ...each.at('expect', 'requests').items.map((request) => request.at('body')),
    ]);
  const named = [node.at('policy'), ...expects.map((expect) => expect.at('schema'))];
  return named.flatMap(({ text }) => (text ? resolve(dirname(file), text) : []));
}

function takenForForeign({ node, file, doubt }: Candidate): Problem {
  return {
    rule: 'eval.foreign',
    at: node?.place ?? startOf(file),
    message: `this file ${doubt}, so it is treated as another tool's file and not run`,
    fix: 'give it a target, cases and only the fields of an eval, or list it under ignore in plugin-gate.yaml',
  };
}

function notRead({ path, file }: Candidate): Problem {
  const stem = basename(path, extname(path)).replace(ENDING, '');
  const isInFolder = path.startsWith('evals/');
  const reason = isInFolder ? 'its name does not end in .yaml, .yml or .json' : 'it is not in evals/';
  const better = `${isInFolder ? dirname(path) : 'evals'}/${stem}.yaml`;
  return {
    rule: 'file.unread',
    at: startOf(file),
    message: `this eval is not read, since ${reason}`,
    fix: path.endsWith('.toml') ? `write it in YAML, as ${better}` : `move it to ${better}`,
  };
}
