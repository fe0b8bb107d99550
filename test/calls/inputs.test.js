// The logic that chooses made-up inputs. test/runner/inputs.test.js has it at work on servers.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findIds, KnownIds } from '../../src/calls/references.ts';
import { InputBuilder } from '../../src/calls/search/builder.ts';
import { Lessons } from '../../src/calls/search/lessons.ts';
import { rateBlame } from '../../src/servers/inputs/blame.ts';
import { makeSamples } from '../../src/servers/inputs/inputs.ts';
import { findAssigned, findOffered } from '../../src/servers/inputs/mentions.ts';
import { writeSample } from '../../src/servers/inputs/samples/write.ts';
import { expand } from '../../src/servers/variables.ts';
import { tempDir } from '../support/project.js';

const NO_HINTS = { known: {}, folders: [], extensions: [], instructions: '', readme: '' };

function makeFirstValue(name, schema = {}, { tool = 'run', description, ...hints } = {}) {
  const inputSchema = { type: 'object', properties: { [name]: { type: 'string', ...schema } }, required: [name] };
  const definition = { name: tool, description, inputSchema };
  const subject = { kind: 'tool', name: `s.${tool}`, definition, inputs: makeSamples(inputSchema, []) };
  return new InputBuilder(subject, { ...NO_HINTS, ...hints }, new Lessons([subject])).build(new Map())[name];
}

describe('the first value of an argument', () => {
  test.each([
    ['title', {}, {}, 'test'],
    ['constructor', {}, {}, 'test'],
    ['url', {}, {}, 'https://example.com/test'],
    ['imageUrl', {}, {}, 'https://example.com/sample.png'],
    ['target', { format: 'uri' }, {}, 'https://example.com/test'],
    ['path', {}, {}, '${HOME}/sample-run.txt'],
    ['path', {}, { instructions: 'Works with Excel workbooks.' }, '${HOME}/sample-run.xlsx'],
    ['csv_path', {}, { instructions: 'Works with Excel workbooks.' }, '${HOME}/sample-run.csv'],
    ['path', {}, { tool: 'list_directory' }, '${HOME}/sample-folder-list-directory'],
    ['output_file', { description: 'Where the PDF goes.' }, {}, '${HOME}/new-run.pdf'],
    ['repo_path', {}, {}, '${HOME}/sample-repo-run'],
    ['paths', { type: 'array', items: { type: 'string' } }, {}, ['${HOME}/sample-run.txt']],
    ['path', { maxLength: 4 }, {}, 'test'],
    ['start_date', {}, {}, '2024-01-01'],
    ['endDate', {}, {}, '2024-01-31'],
    ['time', { description: 'In 24 hours (HH:MM).' }, {}, '12:00'],
    ['source_timezone', {}, {}, 'Europe/London'],
    ['query', { description: 'The SQL to run.' }, {}, 'SELECT 1'],
    ['filter', { description: 'A JSON string.' }, {}, '{}'],
    ['cell', {}, {}, 'B2'],
    ['year', { type: 'integer' }, {}, 2024],
    ['ticket', { description: "The ticket, e.g. 'AB-12'." }, {}, 'AB-12'],
    ['ticket', {}, { description: 'Finds one.\n  ticket (str): its key, such as AB-13.' }, 'AB-13'],
    ['ticket', {}, { readme: '{ "ticket": "AB-14" }' }, 'AB-14'],
    ['ticket', { description: "E.g. 'AB-12'." }, { known: { ticket: ['AB-15'] } }, 'AB-15'],
    ['url', { examples: ['https://shop.example/a'] }, {}, 'https://shop.example/a'],
  ])('%s, %j, %j', (name, schema, around, value) => {
    expect(makeFirstValue(name, schema, around)).toEqual(value);
  });
});

test.each([
  ['Invalid kind: test. Must be Text or Blob.', ['Text', 'Blob']],
  ["No such sheet. Available sheets: 'One', 'Two'.", ['One', 'Two']],
  ['Allowed keys: shell, theme', ['shell', 'theme']],
  ["A range, e.g. 'A1:B2' (on `sheet`).", ['A1:B2']],
  ['The area must be empty.', []],
  ['Available: none.', []],
  ["Such as '<your id>'", []],
])('the values that "%s" offers', (text, values) => {
  expect(findOffered(text)).toEqual(values);
});

test('an example gives a value only to the argument that it names', () => {
  expect(findAssigned(`get(old_city="Rome", city='Oslo') { "city": "Lima" }`, 'city')).toEqual(['Oslo', 'Lima']);
});

test.each([
  ["A sheet named 'test' already exists.", 'newName'],
  ["Sheet 'One' not found. Available sheets: 'test'.", 'sheet'],
  ['Error executing tool copy_sheet: ${HOME}/sample.txt is too short', 'path'],
  ['Something went wrong', undefined],
])('the argument that "%s" is about', (refusal, name) => {
  const args = Object.entries({ path: '${HOME}/sample.txt', sheet: 'One', newName: 'test' });
  const scores = rateBlame(
    refusal,
    args.map(([name, value]) => ({ name, value })),
  );
  expect(args[scores.indexOf(Math.max(1, ...scores))]?.[0]).toBe(name);
});

describe('ids', () => {
  test.each([
    ['{"notes":[{"id":7,"body":"a"},{"id":8}],"nextCursor":"c"}', { '.nextCursor': 'c', '.notes[0].id': 7 }],
    ['[{"userId":"u1"}]', { '[0].userId': 'u1' }],
    ['Saved.\nID: n-41\nID: n-42', { id: 'n-41' }],
    ['Process started with PID 76', { pid: '76' }],
    ['Started search session: s_1', { 'search session id': 's_1' }],
    ['Created note n41.', { id: 'n41' }],
    ['You paid 10, which is valid 2 days', {}],
  ])('in %j', (text, ids) => {
    expect(findIds({ text })).toEqual(ids);
  });

  test('a reference gets the latest id, in the type of its argument, or else its fallback', () => {
    const known = new KnownIds();
    known.add('s.add', { '.id': 1 });
    known.add('s.add', { '.id': 2 });
    const refer = ($from, or) => ({ $from, at: '.id', or });
    const input = { text: refer('s.add', 'test'), list: [refer('s.add', 1)], other: refer('s.get', 'test') };
    expect(known.fill(input)).toEqual({ text: '2', list: [2], other: 'test' });
  });
});

describe('samples', () => {
  test('only a sample is made, and one that is there is left as it is', () => {
    const home = tempDir();
    writeFileSync(join(home, 'sample.txt'), 'changed');
    for (const path of ['/sample.txt', '/data/sample-a.json', '/new-a.txt', '/notes.txt']) writeSample(home, path);
    expect(readdirSync(home).sort()).toEqual(['data', 'sample.txt']);
    expect(readFileSync(join(home, 'sample.txt'), 'utf8')).toBe('changed');
    expect(JSON.parse(readFileSync(join(home, 'data/sample-a.json'), 'utf8'))).toEqual({ name: 'test' });
  });

  test('git reads the sample repository', () => {
    const home = tempDir();
    writeSample(home, '/sample-repo');
    const git = (...args) => execFileSync('git', args, { cwd: join(home, 'sample-repo'), encoding: 'utf8' });
    expect([git('log', '--format=%s %D'), git('status', '--short')]).toEqual([
      'test HEAD -> main\n',
      '?? sample.txt\n',
    ]);
  });

  test.runIf(process.platform === 'linux')('no sample is written outside the home, whatever links are in it', () => {
    const top = tempDir();
    const [home, outside] = [join(top, 'home'), join(top, 'outside')];
    for (const folder of [home, outside]) mkdirSync(folder);
    symlinkSync(outside, join(home, 'data'));
    symlinkSync(join(outside, 'a.txt'), join(home, 'sample.txt'));
    for (const path of ['/data/sample.txt', '/sample.txt', '/../outside/sample.txt']) writeSample(home, path);
    expect(readdirSync(outside)).toEqual([]);
  });
});

test.each([
  ['${SHOP_URL}', 'https://placeholder.invalid'],
  ['${DATABASE_URL}', 'postgresql://placeholder.invalid'],
  ['${SHOP_KEY}', 'plugin-gate-placeholder'],
])('with no value, %s is %s', (text, value) => {
  expect(expand(text, {})).toBe(value);
});
