import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project.js';

export const read = (file) => readFileSync(join(ROOT, file), 'utf8');

/** Every page that a user reads, by its path from the root. */
export const PAGES = [
  'README.md',
  'bench/README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((file) => `docs/${file.replaceAll('\\', '/')}`),
  ...readdirSync(join(ROOT, 'examples')).flatMap((name) =>
    readdirSync(join(ROOT, 'examples', name)).map((file) => `examples/${name}/${file}`),
  ),
].filter((file) => file.endsWith('.md'));

const FENCED = /^( *)(```+|~~~+)(.*)\n([\s\S]*?)^\1\2$/gm;

/** A page's code blocks. `file` is the path that a block's first line names in a comment. */
export function blocksOf(page) {
  const text = read(page);
  return [...text.matchAll(FENCED)].map(({ 3: language, 4: code, index }) => ({
    at: `${page}:${text.slice(0, index).split('\n').length}`,
    language,
    code,
    file: /^(?:#|\/\/) (\S+\.\w+)\n/.exec(code)?.[1],
  }));
}

export const proseOf = (page) => read(page).replace(FENCED, '');

/** The tables of a page, or of its section with this title. Each is its rows below the head, as lists of cells. */
export function tablesOf(page, title) {
  const text = title ? proseOf(page).split(`\n## ${title}\n`)[1].split('\n## ')[0] : proseOf(page);
  const cellsOf = (row) =>
    row
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim());
  return (text.match(/(^\|.*\n)+/gm) ?? []).map((table) => table.trimEnd().split('\n').slice(2).map(cellsOf));
}

export const codeSpans = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
