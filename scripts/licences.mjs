// Completes what ncc finds, which is one licence file for each package that it bundles itself.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const installed = (...path) => join(root, 'node_modules', ...path);
const read = (file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n').trim();

const LICENCE_FILE = /(^|\/)(licen[cs]e|notice|copying)(-[a-z\d.]+)?(\.md|\.txt)?$/i;

const SQLITE = `lib/node-sqlite3-wasm.wasm
This file of node-sqlite3-wasm is SQLite, which is in the public domain, compiled with Emscripten. That package also
credits parts of its code to sql.js, under the MIT licence.`;

/** Those of the code that it has copied in from others, too. */
const licenceFilesOf = (name) =>
  readdirSync(installed(name), { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => LICENCE_FILE.test(file) && !file.includes('node_modules/'))
    .sort();

function entriesOf(name) {
  const { license, author } = JSON.parse(read(installed(name, 'package.json')));
  const files = licenceFilesOf(name);
  if (files.length > 0) return files.map((file) => [`${name}\n${file}`, read(installed(name, file))]);
  if (license !== 'MIT') throw new Error(`${name} has no licence file, and its licence ${license} is not known here.`);
  const terms = read(join(root, 'LICENSE')).replace(/^.*?(?=Permission)/s, '');
  return [[`${name}\nMIT, by its package.json, which names as its author ${author.name ?? author}`, terms, true]];
}

/** `libraries` are the packages that reach dist/ without ncc. */
export function licences(fromNcc, libraries) {
  const text = String(fromNcc).replaceAll('\r\n', '\n');
  const isPackage = (line) => /^[@a-z][\w./-]*$/.test(line) && existsSync(installed(line, 'package.json'));
  const bundled = [...new Set(text.split('\n'))].filter(isPackage).filter((name) => !libraries.includes(name));
  const lacking = bundled.flatMap(entriesOf).filter(([, terms, isOurs]) => isOurs || !text.includes(terms));
  const added = [...libraries.flatMap(entriesOf), ...lacking].map(([title, terms]) => `${title}\n${terms}`);
  return `${[text.trimEnd(), ...added, SQLITE].join('\n\n\n')}\n`;
}
