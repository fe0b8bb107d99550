// `expect.snapshot` and `test --update`, through the CLI.
import { describe, expect, test } from 'vitest';
import { diffSnapshot } from '../../src/stages/evals/snapshots/compare.ts';
import { casesOf, findingOf, rulesOf } from '../support/services.js';
import { readStored } from '../support/stored.js';
import { writtenServer } from '../support/written-server.js';

const FILE = 'evals/snapshots/e/a.yaml';
const STORED = readStored('v1-snapshots/answers.yaml');
const ORDER = "return JSON.stringify({ total: 3, items: ['tea'] });";
const CHECK = ['check', '--eval', 'e'];
const UPDATE = ['test', '--update'];

function shop(code = ORDER, { top, expect: more, files, settings } = {}) {
  const cases = [{ name: 'a', expect: { snapshot: true, ...more } }];
  const all = { 'evals/e.yaml': { tool: 'shop.order', ...top, cases }, ...files };
  return writtenServer({ order: code }, { settings, files: all });
}

const answerIn = (repo) => repo.read(FILE).split('\n').slice(2).join('\n');

test('check never writes a snapshot, and a missing one fails whatever the threshold is', async () => {
  const repo = shop(ORDER, { top: { threshold: 0 } });
  const result = await repo.report(CHECK);
  expect([result.exitCode, rulesOf(result), repo.has(FILE)]).toEqual([1, ['error eval.unrecorded'], false]);
  expect(result.findings[0].fix).toBe('run plugin-gate test --eval e --update, and commit what it writes');
});

test('--update writes version 1, and a second run writes nothing', async () => {
  const repo = shop();
  expect((await repo.report(UPDATE)).plugin.written).toContain(FILE);
  expect(repo.read(FILE)).toBe(STORED);
  expect((await repo.report(UPDATE)).plugin.written).toEqual([]);
});

test('a changed answer shows the part that changed, and --update accepts it', async () => {
  const repo = shop(ORDER.replace('3', '4'), { files: { [FILE]: STORED } });
  const { detail, message } = findingOf(await repo.report(CHECK), 'eval.case');
  expect(message).toBe(`case a of e: the answer differs from ${FILE}`);
  expect(detail).toBe('    items:\n      - tea\n-   total: 3\n+   total: 4');
  expect(repo.read(FILE)).toBe(STORED);
  await repo.run(UPDATE);
  expect(casesOf(await repo.report(CHECK))).toEqual(['a passed']);
});

test('--update keeps the snapshot of a case that fails another matcher', async () => {
  const repo = shop("throw new Error('closed');", { files: { [FILE]: STORED } });
  expect([casesOf(await repo.report(UPDATE)), repo.read(FILE)]).toEqual([['a failed'], STORED]);
});

test.each([
  ['a text', "return 'two\\r\\nlines';", {}, 'text: |-\n  two\n  lines\n'],
  ['a number as text', "return '1.10';", {}, 'text: "1.10"\n'],
  ['an id too long for a number', `return '{"id":12345678901234567890}';`, {}, `text: '{"id":12345678901234567890}'\n`],
  ['an error', "throw new Error('closed');", { expect: { status: 'failed' } }, 'error: closed\n'],
  ['data beside a text', "return say('One.', { structuredContent: { n: 1 } });", {}, 'data:\n  "n": 1\ntext: One.\n'],
  ['a folder of the run', 'return process.env.HOME;', {}, 'text: <home of shop>\n'],
  ['a password', "return JSON.stringify({ password: 'hunter2' });", {}, 'data:\n  password: "***"\n'],
  ['a key', "return 'key ' + process.env.SHOP_KEY;", { settings: { env: ['SHOP_KEY'] } }, 'text: key ***\n'],
  ['a volatile text', "return 'took ' + Math.random();", { top: { volatile: ['0\\.\\d+'] } }, 'text: took …\n'],
  [
    'a volatile field',
    'return JSON.stringify({ ms: Math.random(), total: 3 });',
    { settings: { volatile: ['"ms":[\\d.]+'] } },
    'data:\n  ms: …\n  total: 3\n',
  ],
])('a snapshot of %s passes in a run with no key', async (_, code, options, expected) => {
  const repo = shop(code, options);
  await repo.run(UPDATE, { env: { SHOP_KEY: 'made-up-9f8e7d6c5b4a' } });
  expect(answerIn(repo)).toBe(expected);
  expect(casesOf(await repo.report(CHECK))).toEqual(['a passed']);
});

test.each([
  ['CRLF and a byte order mark', `\uFEFF${STORED.replaceAll('\n', '\r\n')}`],
  ['other quotes and another order', `data: { total: 3, items: ["tea"] }\nschema: 'plugin-gate.snapshot.v1'\n`],
])('a snapshot with %s is the same', async (_, text) => {
  const repo = shop(ORDER, { files: { [FILE]: text } });
  expect([casesOf(await repo.report(UPDATE)), repo.read(FILE)]).toEqual([['a passed'], text]);
});

test.each([
  ['of a later version', STORED.replace('.v1', '.v2'), false],
  ['of somebody else', 'mine: true\n', false],
  ['that a merge has damaged', `${STORED}<<<<<<< ours\n  total: 4\n=======\n`, true],
])('a file %s fails its case', async (_, text, isReplaced) => {
  const repo = shop(ORDER, { files: { [FILE]: text } });
  expect(rulesOf(await repo.report(CHECK))).toEqual(['error recording.unreadable']);
  await repo.run(UPDATE);
  expect(repo.read(FILE)).toBe(isReplaced ? STORED : text);
});

test('a snapshot that no case uses is a warning, and only a whole --update removes it', async () => {
  const [unused, foreign] = ['evals/snapshots/old/a.yaml', 'evals/snapshots/mine.yaml'];
  const repo = shop(ORDER, { files: { [FILE]: STORED, [unused]: STORED, [foreign]: 'mine: true\n' } });
  expect(findingOf(await repo.report(), 'recording.orphan').file).toBe(unused);
  await repo.run([...UPDATE, '--eval', 'e']);
  await repo.write({ 'evals/old.yaml': 'tool: [' }).run(UPDATE);
  expect(repo.has(unused)).toBe(true);
  repo.remove('evals/old.yaml');
  expect((await repo.run(UPDATE)).stdout).toContain(`Removed ${unused}`);
  expect([unused, foreign, FILE].map(repo.has)).toEqual([false, true, true]);
});

describe('a value that differs', () => {
  const now = new Date().toISOString();
  const ID = '11111111-2222-4333-8444-555555555555';
  test.each([
    ['a new UUID', ID.replace(/1/g, '9'), ID, false, true],
    ['a UUID that it was given', ID.replace(/1/g, '9'), ID, true, false],
    ['the present time', '2020-01-01T00:00:00Z', now, false, true],
    ["today's date", '2020-01-01', now.slice(0, 10), false, true],
    ['the present in seconds', '1577836800', String(Math.round(Date.now() / 1000)), false, true],
    ['another time', '2020-01-01T00:00:00Z', '2020-01-01T01:00:00Z', false, false],
    ['another long number', '1577836800', '1577836801', false, false],
  ])('as %s', (_, stored, value, isGiven, passes) => {
    expect(diffSnapshot(`at: ${stored}\n`, `at: ${value}\n`, () => isGiven) === undefined).toBe(passes);
  });
});
