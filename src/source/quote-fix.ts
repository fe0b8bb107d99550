import type { Edit } from './edit.ts';
import type { SourceText } from './text.ts';

const FIELD = /^(\s*(?:- +)?)[\w.-]+: +(\S.*?)(?<!\s)(\s+#.*|\s*)$/s;
/** Prose that YAML takes for syntax: a colon inside it, a reserved first character, or words after a closing bracket or quote. */
const NEEDS_QUOTES = /^[^"'[{|>&!].*:(\s|$)|^[@`%]|^\*\S*[\s*.]|^\[[^\]]*\]\s*[^\s,\]]|^"[^"]*"\s+\w/;

/** Puts quotes around the value on the line of a syntax error, where that is plainly what is missing. */
export function quoteFix(source: SourceText, offset: number, end: number): Edit | undefined {
  const lineStart = offset - source.placeAt(offset).column + 1;
  const [line = '', ...following] = source.text.slice(lineStart, end).split(/\r\n?|\n/, 3);
  const [, indent = '', value = '', trailing = ''] = FIELD.exec(line) ?? [];
  const next = following.find((each) => each.trim() !== '') ?? '';
  const continues = next.search(/\S/) > indent.length && !next.trimStart().startsWith('#');
  if (!NEEDS_QUOTES.test(value) || continues) return undefined;
  const start = lineStart + line.length - trailing.length - value.length;
  const text = /["\\]/.test(value) ? `'${value.replaceAll("'", "''")}'` : `"${value}"`;
  return { kind: 'text', source, start, end: start + value.length, text };
}
