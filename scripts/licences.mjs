// The text of licenses.txt: every licence and notice of every package that the bundler took in.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.mjs';

const read = (...path) =>
  readFileSync(join(...path), 'utf8')
    .replaceAll('\r\n', '\n')
    .trim();

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /(^|\/)(licen[cs]e|notice|copying)(-[a-z\d.]+)?(\.md|\.txt)?$/i;

const SQLITE = `lib/node-sqlite3-wasm.wasm
This file of node-sqlite3-wasm is SQLite, which is in the public domain, compiled with Emscripten. That package also
credits parts of its code to sql.js, under the MIT licence.`;

/** Those of the code that it has copied in from others, too. */
const licenceFilesOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => LICENCE_FILE.test(file) && !file.includes('node_modules/'));

function entriesOf(folder) {
  const { name, license, author } = JSON.parse(read(folder, 'package.json'));
  const files = licenceFilesOf(folder);
  if (files.length > 0) return files.map((file) => `${name}\n${license}, in ${file}\n${read(folder, file)}`);
  if (license !== 'MIT') throw new Error(`${name} has no licence file, and its licence ${license} is not known here.`);
  const terms = read(ROOT, 'LICENSE').replace(/^.*?(?=Permission)/s, '');
  return [`${name}\nMIT, by its package.json, which names as its author ${author.name ?? author}\n${terms}`];
}

/** `modules` are the paths of the bundled files. */
export function licences(modules) {
  const folders = new Set(modules.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const entries = new Set([...folders].flatMap(entriesOf));
  return `${[...[...entries].sort(), SQLITE].join('\n\n\n')}\n`;
}
