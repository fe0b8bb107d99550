import { parseMarkdown } from '../../../source/frontmatter.ts';
import { SourceNode } from '../../../source/node.ts';
import { SourceText } from '../../../source/text.ts';
import { parseYaml } from '../../../source/yaml.ts';
import { isObject } from '../../../util/json.ts';

/** A value, not yet in quotes, that opens with a bracket or a reserved sign, or that holds a colon and a space. */
const NEEDS_QUOTES = /^([\w-]+)(:[ \t]+)(?=[[{@`]|[^\s'"|>].*:[ \t]+\S)(.+\S)/gm;

/**
 * Codex's second try at frontmatter that is not YAML: with such values in quotes. `end` is where the body starts.
 * Undefined where quotes are not all that is wrong.
 */
export function retryAsCodex(source: SourceText, end: number): SourceNode | undefined {
  const values = new Map<string, string>();
  // A stand-in of the same length keeps every position true.
  const masked = source.text.slice(0, end).replace(NEEDS_QUOTES, (line, key: string, colon: string, value: string) => {
    if (parseYaml(new SourceText(source.file, line), [])) return line;
    values.set(key, value);
    return `${key}${colon}'${'x'.repeat(value.length - 2)}'`;
  });
  const doc = values.size > 0 ? parseMarkdown(new SourceText(source.file, masked), []).frontmatter?.doc : undefined;
  if (!doc || !isObject(doc.data)) return undefined;
  return new SourceNode({ ...doc, source, data: { ...doc.data, ...Object.fromEntries(values) } });
}
