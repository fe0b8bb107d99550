// Claude Code and Codex give frontmatter that is not YAML a second try, with its one-line values in quotes.
import { isObject } from '../../support/json.ts';
import { parseMarkdown } from './frontmatter.ts';
import { Spot } from './spot.ts';
import { SourceText } from './text.ts';
import { parseYaml } from './yaml.ts';

export interface LooseFrontmatter {
  frontmatter: Spot;
  /** The values that needed quotes. */
  unquoted: string[];
}

const FIELD = /^([A-Za-z_-]+)(:[ \t]+)([^\s'"|>].*\S)/gm;

/** `end` is where the body starts. Undefined where quotes are not all that is wrong. */
export function parseLoosely(source: SourceText, end: number): LooseFrontmatter | undefined {
  const values = new Map<string, string>();
  // A stand-in of the same length keeps every position true.
  const masked = source.text.slice(0, end).replace(FIELD, (line, key: string, colon: string, value: string) => {
    if (parseYaml(new SourceText(source.file, line), [])) return line;
    values.set(key, value);
    return `${key}${colon}'${'x'.repeat(value.length - 2)}'`;
  });
  const doc = values.size > 0 ? parseMarkdown(new SourceText(source.file, masked), []).frontmatter?.doc : undefined;
  if (!doc || !isObject(doc.data)) return undefined;
  const data = { ...doc.data, ...Object.fromEntries(values) };
  return { frontmatter: new Spot({ ...doc, source, data }), unquoted: [...values.values()] };
}
