import { messageOf } from '../util/errors.ts';
import { isTooDeep } from '../util/json.ts';
import { libraries } from '../util/on-demand.ts';
import { escapeRegExp } from '../util/secrets.ts';
import { tooDeep, tooLarge, unlessTooWide } from './limits.ts';
import { type Located, type Path, SourceNode } from './node.ts';
import { startOf } from './place.ts';
import type { ProblemList } from './problem.ts';
import type { SourceText } from './text.ts';

/** Every two characters of a dotted key make a table. */
const LONGEST = 512 * 1024;

export function parseToml(source: SourceText, problems: ProblemList): SourceNode | undefined {
  const { parse, TomlError } = libraries.toml();
  const start = startOf(source.file);
  try {
    if (source.text.length > LONGEST)
      return void problems.push(tooLarge(start, 'the file is larger than the limit of 512 KiB for TOML'));
    const data = parse(source.text);
    if (isTooDeep(data)) return void problems.push(tooDeep(start));
    return unlessTooWide(
      new SourceNode({ source, syntax: 'toml', data, locate: (path) => locate(source.text, path, data) }),
      problems,
    );
  } catch (error) {
    const { line, column } = error instanceof TomlError ? error : { line: 1, column: 1 };
    const cause = messageOf(error).split('\n')[0]?.replace('Invalid TOML document: ', '');
    const at = { file: source.file, line, column };
    problems.push({
      rule: 'file.syntax',
      at,
      message: `the TOML does not parse: ${cause}`,
      fix: 'correct the syntax here',
    });
    return undefined;
  }
}

/** The parser keeps no positions, so this finds the longest `[table]` of the path and then the key below it. */
function locate(text: string, path: Path, data: unknown): Located {
  const names = path.filter((step) => typeof step === 'string');
  for (let length = names.length; length > 0; length--) {
    const table = text.search(new RegExp(`^\\[${escapeRegExp(names.slice(0, length).join('.'))}\\]`, 'm'));
    if (table < 0) continue;
    const key = names[length];
    const within = key ? text.slice(table).search(new RegExp(`^["']?${escapeRegExp(key)}["']?\\s*=`, 'm')) : 0;
    const start = table + Math.max(within, 0);
    return { value: itemAfter(start, text, path, data) ?? start };
  }
  return { value: 0 };
}

/** Where a text that is an item of a list stands, which is often on a line of its own. */
function itemAfter(start: number, text: string, path: Path, data: unknown): number | undefined {
  if (typeof path.at(-1) !== 'number') return undefined;
  const item = path.reduce((inner, step) => (inner as Record<string, unknown> | undefined)?.[step], data);
  const index = typeof item === 'string' ? text.indexOf(item, start) : -1;
  return index > 0 ? index - 1 : undefined;
}
