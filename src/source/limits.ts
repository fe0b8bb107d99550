import { MAX_DEPTH } from '../util/json.ts';
import type { Path, SourceNode } from './node.ts';
import type { Place } from './place.ts';
import type { ProblemList, SourceProblem } from './problem.ts';

const MAX_ITEMS = 25_000;
const MAX_KEYS = 5000;
const MAX_MARKS = 500_000;

export const tooLarge = (at: Place, message: string, fix = 'split it into smaller files'): SourceProblem => ({
  rule: 'file.unreadable',
  at,
  message,
  fix,
});

export const tooDeep = (at: Place): SourceProblem =>
  tooLarge(at, `values are nested more than ${MAX_DEPTH} levels deep`, 'flatten the structure');

/** For YAML, before it is parsed: each of these signs can start a value. */
export function tooManyMarks(text: string, at: () => Place): SourceProblem | undefined {
  if (text.length <= MAX_MARKS) return undefined;
  const marks = /[,[{]|[-?:]\s|\n/g;
  for (let count = 0; marks.test(text); ) {
    if (++count > MAX_MARKS) return tooLarge(at(), 'it has more than 500,000 lines, keys, commas and brackets');
  }
  return undefined;
}

/** The file's root, unless a list or mapping in it is too long for what is done with each entry. */
export function unlessTooWide(root: SourceNode, problems: ProblemList): SourceNode | undefined {
  const path = root.doc.source.text.length > MAX_KEYS ? widePath(root.value) : undefined;
  if (!path) return root;
  const node = root.at(...path);
  problems.push(
    tooLarge(
      node.place,
      `${node.label || 'the file'} has more than ${Array.isArray(node.value) ? '25,000 items' : '5,000 keys'}`,
    ),
  );
  return undefined;
}

function widePath(value: unknown): Path | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const isList = Array.isArray(value);
  const keys = Object.keys(value);
  if (keys.length > (isList ? MAX_ITEMS : MAX_KEYS)) return [];
  for (const key of keys) {
    const inner = widePath((value as Record<string, unknown>)[key]);
    if (inner) return [isList ? Number(key) : key, ...inner];
  }
  return undefined;
}
