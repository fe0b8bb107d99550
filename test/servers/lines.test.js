// From the notes that a server's processes leave to the lines of its own files.
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { joinLines } from '../../src/core/lines.ts';
import { readLines } from '../../src/servers/lines/read.ts';
import { project } from '../support/project.js';

const SCRIPT = '// A note.\nfirst();\nif (a) {\n  second();\n}\nthird();\n';
const ALL = [0, SCRIPT.length, 1];
const skipping = (text) => [SCRIPT.indexOf(text), SCRIPT.indexOf(text) + text.length, 0];

test.each([
  ['a part that did not run', 'own/a.js', [[ALL, skipping('second();')]], [[2, 3, 6]]],
  [
    'two processes',
    'own/a.js',
    [
      [ALL, skipping('second();')],
      [ALL, skipping('third();')],
    ],
    [[2, 3, 4, 6]],
  ],
  ['a dependency', 'own/node_modules/b/a.js', [[ALL]], []],
  ['a file outside', 'other/a.js', [[ALL]], []],
  ['a bundle with no source map', 'own/bundle.js', [[ALL]], []],
  ['notes that make no sense', 'own/a.js', ['text', [null, ['a']]], [[]]],
])('%s', (_, file, runs, expected) => {
  const folder = project({ [file]: file.includes('bundle') ? `${SCRIPT}// node_modules/b/a.js\n` : SCRIPT });
  const notes = runs.map((ranges) => JSON.stringify({ url: pathToFileURL(folder.path(file)).href, ranges }));
  folder.write({ 'start/notes': [...notes, '{"cut'].join('\n') });
  const files = joinLines(readLines([folder.path('start')], folder.path('own')));
  expect(files.map(({ reached }) => reached)).toEqual(expected);
});
