// The comparison's pure parts, as tables.
import { expect, test } from 'vitest';
import { groupByCause, toEntry } from '../../src/calls/behaviour/causes.ts';
import { compareRuns } from '../../src/calls/behaviour/differ.ts';
import { toLines } from '../../src/calls/behaviour/effects.ts';
import { makeSteady } from '../../src/calls/behaviour/steady.ts';
import { joinLearned, restoreShape, storeShape } from '../../src/servers/stand-in/learned.ts';
import { addRead, makeValue, newShape } from '../../src/servers/stand-in/shape.ts';
import { countChangedLines, findEdits } from '../../src/stages/base/edits.ts';

const run = (answer, more = {}) => ({ effects: { outcome: 'answered', answer, ...more } });
const mistake = (answer) => ({ ...run(answer, { outcome: 'refused' }), hasMistake: true });
const LONG = 'a'.repeat(300);

test.each([
  ['the same', [run('a')], [run('a')], undefined, false],
  ['one line among others', [run('a\nb\nc\nd')], [run('a\nb\nx\nd')], ['answer', 'b\nc', 'b\nx'], false],
  [
    'a request before an answer',
    [run('a', { request: 'GET /a' })],
    [run('b', { request: 'GET /b' })],
    ['request', 'GET /a', 'GET /b'],
    false,
  ],
  [
    'an outcome before a request',
    [run('a', { request: 'GET /a' })],
    [run('no', { outcome: 'refused' })],
    ['outcome', 'answered: a', 'refused: no'],
    false,
  ],
  ['a line that varies at the base', [run('1\na'), run('2\na')], [run('3\na'), run('3\na')], undefined, true],
  ['a line that varies today', [run('1'), run('1')], [run('2'), run('3')], undefined, true],
  ['a length that varies', [run('a'), run('a\nb')], [run('c'), run('c')], undefined, true],
  ['an outcome that varies', [run('a'), run('a', { outcome: 'refused' })], [run('b'), run('b')], undefined, true],
  [
    'a renamed variable in the same mistake',
    [mistake('a.map is not a function')],
    [mistake('b.map is not a function')],
    undefined,
    false,
  ],
  [
    'the end of a long line',
    [run(`${LONG}x`)],
    [run(`${LONG}y`)],
    ['answer', `…${'a'.repeat(40)}x`, `…${'a'.repeat(40)}y`],
    false,
  ],
])('comparing %s', (_, before, after, expected, isNoisy) => {
  const { difference: found, ...rest } = compareRuns(before, after);
  expect([found && [found.kind, found.before, found.after], rest]).toEqual([expected, { isNoisy }]);
});

test.each([
  ['{"b":[1,{"c":null}],"a":{}}', 'a: {}\nb[0]: 1\nb[1].c: null'],
  ['[]', '[]'],
  ['{no json', '{no json'],
])('the lines of %s', (text, expected) => {
  expect(toLines(text)).toBe(expected);
});

test.each([
  ['id 123e4567-e89b-42d3-a456-426614174000', 'id <uuid>'],
  ['Error: no\n    at list (file:///a.js:1:2)\nend', 'Error: no\nend'],
  ['took 12.5 ms', 'took <time>'],
  [`at ${new Date().toISOString()}`, 'at <now>Z'],
  [`at ${Date.now()}`, 'at <now>'],
  ['due 2024-01-02T03:04:05Z, order 1234567890', 'due 2024-01-02T03:04:05Z, order 1234567890'],
  ['in /repo/a', 'in ${ROOT}/a'],
])('what is steady of %j', (text, expected) => {
  expect(makeSteady(text, [['/repo', '${ROOT}']])).toBe(expected);
});

test('calls are one entry if the same words, the same thing of one function, or the same line differs', () => {
  const seen = (subject, signature, more) => ({
    kind: 'answer',
    subject,
    signature,
    input: {},
    isValid: true,
    before: '',
    after: '',
    ...more,
  });
  const place = { file: 'a.js', line: 1, cause: 'a.js:1' };
  const entries = groupByCause([
    seen('a', '1', { input: { id: 'long' } }),
    seen('b', '2'),
    seen('b', '1', { when: 'its API answers 404' }),
    seen('c', '3', { place }),
    seen('d', '4', { place, kind: 'request' }),
    seen('e', '5'),
  ]).map(toEntry);
  expect(entries.map(({ kind, subjects, calls, line }) => [kind, subjects, calls, line])).toEqual([
    ['request', ['d', 'c'], 2, 1],
    ['answer', ['b', 'a'], 3, undefined],
    ['answer', ['e'], 1, undefined],
  ]);
});

test.each([
  ['a changed line', 'a.js', 'a();\nb();\nc();\n', 'a();\nx();\nc();\n', [{ lines: [2], start: 2 }]],
  ['a removed line', 'a.js', 'a();\nb();\nc();\n', 'a();\nc();\n', [{ lines: [], start: 1 }]],
  ['a comment', 'a.js', 'a();\n', '// Why.\na();\n', []],
  ['indentation', 'a.js', 'a();\n', '  a();\n', []],
  ["Python's indentation", 'a.py', 'a()\n', '  a()\n', [{ lines: [1], start: 1 }]],
  ['line endings', 'a.py', 'a()\n', 'a()\r\n', []],
])('the edits of %s', (_, file, before, after, expected) => {
  expect(findEdits(file, before, after)).toEqual(expected.map((edit) => ({ file, ...edit })));
});

test('only changed lines that have code are counted', () => {
  const edits = [{ file: 'a.js', lines: [2, 3, 4], start: 2 }];
  expect(countChangedLines(edits, [{ file: 'a.js', lines: [1, 2, 4], reached: [1, 2] }])).toEqual({
    reached: 1,
    total: 2,
    missed: [{ file: 'a.js', line: 4 }],
  });
  expect(countChangedLines(edits, [{ file: 'b.js', lines: [2], reached: [] }])).toBeUndefined();
});

test("an API's answer has what either commit reads", () => {
  const learn = (...reads) => {
    const shape = newShape();
    for (const [path, use] of reads) addRead(shape, path, use);
    return JSON.parse(
      JSON.stringify({
        routes: [{ parts: ['GET'], shape: storeShape(shape), status: 200 }],
        examples: [],
        background: [],
      }),
    );
  };
  const { routes } = joinLearned(
    learn([['rows', 0, 'name']], [['fee'], 'text']),
    learn([['rows', 0, 'title']], [['fee'], 'number']),
  );
  expect(routes.map(({ shape }) => makeValue(restoreShape(shape)))).toEqual([
    { rows: [{ name: 'invented name', title: 'invented title' }], fee: 1 },
  ]);
});
