// What a call does to files, by the names that coding agents and file servers give their tools.
import { isObject, type JsonObject, listOf } from '../../../util/json.ts';

const EDITORS =
  /(^|__|\.)(write|edit|multi_?edit|notebook_?edit|str_?replace(_based_edit_tool|_editor)?|search_replace|(write|edit|create|update)_file|apply_?patch|file_change)$/i;
const PATHS = ['file_path', 'path', 'notebook_path', 'target_file', 'filePath', 'file_name'];
const QUOTED = ['old_string', 'old_str', 'oldText', 'old_content'];
export const WRITTEN = [
  'content',
  'contents',
  'new_string',
  'new_str',
  'newText',
  'file_text',
  'new_source',
  'new_content',
];

export interface FileEdit {
  paths: string[];
  /** The text that it says is in the file. */
  quotes: string[];
  /** The text that it puts there. */
  texts: string[];
}

const objectsIn = (value: unknown): JsonObject[] => listOf(value).filter(isObject);

function textsAt(holders: JsonObject[], keys: string[]): string[] {
  const texts: string[] = [];
  for (const holder of holders) for (const key of keys) if (typeof holder[key] === 'string') texts.push(holder[key]);
  return texts;
}

const hasText = (text: string): boolean => /\S/.test(text);

/** Undefined for a call that edits no file. */
export function editOf({ name, input }: { name: string; input: unknown }): FileEdit | undefined {
  const args = isObject(input) ? input : { input };
  if (!EDITORS.test(name) || args.command === 'view') return undefined;
  const holders = [args, ...objectsIn(args.edits), ...objectsIn(args.changes).filter(({ kind }) => kind !== 'delete')];
  const patch = textsAt([args], ['input', 'patch']).find((text) => text.includes('*** Begin Patch'));
  const patched = patch === undefined ? undefined : editOfPatch(patch);
  return {
    paths: textsAt(holders, PATHS).concat(patched?.paths ?? []),
    quotes: textsAt(holders, QUOTED)
      .concat(patched?.quotes ?? [])
      .filter(hasText),
    texts: textsAt(holders, WRITTEN)
      .concat(patched?.texts ?? [])
      .filter(hasText),
  };
}

function editOfPatch(patch: string): FileEdit {
  const hunks = patch.split(/^(?:@@|\*\*\* ).*$/m);
  const side = (marks: string) =>
    hunks.map((hunk) =>
      hunk
        .split('\n')
        .filter((line) => line && marks.includes(line.charAt(0)))
        .map((line) => line.slice(1))
        .join('\n'),
    );
  const files = patch.matchAll(/^\*\*\* (?:Add File|Update File|Move to): (.+)$/gm);
  return { paths: Array.from(files, ([, path = '']) => path.trim()), quotes: side(' -'), texts: side(' +') };
}

export const segmentsOf = (path: string): string[] =>
  path.split(/[\\/]/).filter((segment) => segment && segment !== '.');

/** By whole segments: `a.py` is the end of `src/a.py`, and not of `data.py`. */
export function endsWithPath(path: string, end: string): boolean {
  const all = segmentsOf(path);
  const last = segmentsOf(end);
  return last.length > 0 && all.slice(-last.length).join('/') === last.join('/');
}
