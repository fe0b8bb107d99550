// dist/licenses.txt against a second bundler's list of what the source takes in.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { LIBRARIES } from '../../scripts/on-demand.mjs';
import { BUILD, ROOT } from '../support/project.js';

const spaced = (text) => text.replace(/\s+/g, ' ').trim();
const licences = readFileSync(join(BUILD, 'licenses.txt'), 'utf8');

const contents = ['./src/main.ts', ...LIBRARIES].map((name) => `import('${name}');`).join('');
const options = { bundle: true, platform: 'node', format: 'esm', write: false, metafile: true, logLevel: 'error' };
const { metafile } = buildSync({ ...options, stdin: { contents, resolveDir: ROOT }, absWorkingDir: ROOT });
const inputs = Object.keys(metafile.inputs).filter((file) => file.includes('node_modules/'));
const folders = [...new Set(inputs.map((file) => resolve(ROOT, /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)[0])))];
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

test('it names every bundled package, and those that a package has itself bundled', () => {
  const inlined = inputs.flatMap(
    (file) =>
      readFileSync(resolve(ROOT, file), 'utf8').match(/(?<=#region \S*node_modules\/)(@[^/]+\/)?[^./][^/]*/g) ?? [],
  );
  const names = new Set([...folders.map((folder) => manifestOf(folder).name), ...inlined]);
  expect([...names]).toEqual(expect.arrayContaining(['yaml', '@actions/core', 'node-sqlite3-wasm']));
  expect([...names].filter((name) => !`\n${licences}`.includes(`\n${name}\n`))).toEqual([]);
});

test('it holds the whole text of their every licence and notice, and the terms for a package that ships none', () => {
  const all = spaced(licences);
  const lacking = folders.flatMap((folder) => {
    const files = readdirSync(folder, { recursive: true })
      .filter((file) => /(^|[\\/])(licen[cs]e|notice|copying)(-\w+)?(\.md|\.txt)?$/i.test(file))
      .filter((file) => !file.includes('node_modules'))
      .map((file) => join(folder, file));
    if (files.length > 0) return files.filter((file) => !all.includes(spaced(readFileSync(file, 'utf8'))));
    return new RegExp(`\n${manifestOf(folder).name}\nMIT.*\nPermission is hereby granted`).test(licences) ? [] : folder;
  });
  expect(lacking).toEqual([]);
});

test('every bundled package has a permissive licence', () => {
  const ids = new Set(folders.flatMap((folder) => manifestOf(folder).license.replace(/[()]/g, '').split(' AND ')));
  expect(
    [...ids].filter((id) => !/^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BlueOak-1\.0\.0|Unlicense)$/.test(id)),
  ).toEqual([]);
});

test('it accounts for each file of dist/lib that is not JavaScript', () => {
  const others = readdirSync(join(BUILD, 'lib')).filter((file) => !/\.(c?js|json)$/.test(file));
  expect(others).toEqual(['node-sqlite3-wasm.wasm']);
  expect(licences).toMatch(/^lib\/node-sqlite3-wasm\.wasm\n.*SQLite.*public domain/m);
});
