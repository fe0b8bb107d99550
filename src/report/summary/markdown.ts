// Each function here takes a plugin's text, bounds its length, and gives Markdown that shows it and does nothing else.
import type { Quoting } from '../../core/behaviour-words.ts';
import { clip, clipMiddle, oneLine, printable } from '../../util/printable.ts';

const WORD = /([\w.:/@#%+=?~-]+)/;
/** GitHub turns these into links, mentions and emoji after it has parsed the Markdown, anywhere but in code. */
const LINKED = /@|:\/\/|www\.|(#|GH-)\d|:[\w+-]+:/i;
/** An underscore between letters is never emphasis, and most function names have one. */
const SYNTAX = /[\\*[\]~$#]|(?<![a-z\d])_|_(?![a-z\d])/gi;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '|': '&#124;', '`': '&#96;' };

const entities = (raw: string): string => raw.replace(/[&<>|`]/g, (character) => ENTITIES[character] ?? '');
const bounded = (raw: string, length: number): string => clip(oneLine(clip(raw, length)), length).trim();
const longestTicks = (raw: string): number => Math.max(0, ...(raw.match(/`+/g) ?? []).map((run) => run.length));

/** Prose, for a table's cell or the rest of a line; not for the start of one. */
export function text(raw: string, length = 200): string {
  const part = (word: string) => (LINKED.test(word) ? `\`${word}\`` : entities(word.replace(SYNTAX, '\\$&')));
  return bounded(raw, length).split(WORD).map(part).join('');
}

/** A name or a path, outside a table. */
export function code(raw: string, length = 300): string {
  const line = bounded(raw, length) || ' ';
  const ticks = '`'.repeat(longestTicks(line) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

/** A name in a table's cell, where a pipe would split even a code span. */
export const codeCell = (raw: string): string => (/[|`\\]/.test(raw) ? text(raw) : code(raw, 200));

/** A name inside an HTML element, where Markdown is not read. */
export const codeHtml = (raw: string): string => `<code>${entities(bounded(raw, 100))}</code>`;

export function codeBlock(raw: string, length = 3000, language: 'text' | 'diff' = 'text'): string {
  // cmark caps a code block's marker at 255 backticks, so a longer run would close any block.
  const lines = clipMiddle(printable(clipMiddle(raw, length)), length).replace(/`{80}(?=`)/g, '$& ');
  const ticks = '`'.repeat(Math.max(3, longestTicks(lines) + 1));
  return `${ticks}${language}\n${lines.trimEnd()}\n${ticks}`;
}

export const MARKDOWN: Quoting = { name: (raw) => code(raw, 200), prose: text };

/** An item of a numbered list, from Markdown that may have several lines. */
export function listItem(number: number, markdown: string): string {
  const marker = `${number}. `;
  return `${marker}${markdown.replaceAll('\n', `\n${' '.repeat(marker.length)}`)}\n\n`;
}

export const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |\n`;

/** A title that ends in a colon heads a column of numbers, which is set to the right. */
export function tableHead(titles: readonly string[]): string {
  const alignments = titles.map((title) => (title.endsWith(':') ? '--:' : ':--'));
  return row(titles.map((title) => title.replace(/:$/, ''))) + row(alignments);
}

export const openFold = (titleHtml: string): string => `<details>\n<summary>${titleHtml}</summary>\n\n`;
export const CLOSE_FOLD = '</details>\n\n';
