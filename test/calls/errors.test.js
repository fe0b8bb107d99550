// Taking an error's text apart, and telling a programming error from one that its author meant.
import { expect, test } from 'vitest';
import { findMissingProgram, findWantedVariables, isMisspeltRuntime } from '../../src/servers/errors/lacks.ts';
import { findMistake } from '../../src/servers/errors/mistakes.ts';
import { parseError } from '../../src/servers/errors/parse.ts';

const sourcesOf = (source = '') => ({
  has: (text) => source.includes(text),
  matches: (pattern) => pattern.test(source),
  isOptionalPackage: (name) => name === 'sharp',
});

const node = (line, headline) => `tip: connection refused
Error: only logged
    at warn (file:///my%20app/log.mjs:2:1)
file:///my%20app/install.mjs:7
${line}
      ^
${headline}
    at total (file:///my%20app/install.mjs:7:7)
    at /srv/app (copy)/main.js:30:1
Node.js v22.1.0`;

const python = (frame, headline) => `Traceback (most recent call last):
  File "/app/hook.py", line 3, in <module>
    main()
    ~~~~^^
${frame}
${headline}`;

test('of a crash in Node.js, the message and the first frames are those of the last error', () => {
  const error = parseError(node('return totl;', 'ReferenceError: totl is not defined'));
  expect(error).toMatchObject({
    type: 'ReferenceError',
    message: 'ReferenceError: totl is not defined\nNode.js v22.1.0',
    quoted: ['return totl;'],
    isUncaught: true,
  });
  expect(error.frames.slice(0, 2)).toEqual([
    { file: 'file:///my%20app/install.mjs', line: 7 },
    { file: '/srv/app (copy)/main.js', line: 30 },
  ]);
});

test("Python's innermost frame comes first too", () => {
  expect(parseError(python('  File "/app/lib.py", line 9, in main\n    event["A"]', "KeyError: 'A'"))).toMatchObject({
    type: 'KeyError',
    message: "KeyError: 'A'",
    quoted: ['    main()', '    event["A"]'],
    frames: [
      { file: '/app/lib.py', line: 9 },
      { file: '/app/hook.py', line: 3 },
    ],
  });
});

test.each([
  ['install is not defined', '', {}, 'bug'],
  ['latest is not defined', 'return latest;', { id: 'test' }, 'bug'],
  ['NETWORK_ERROR is not defined', 'throw NETWORK_ERROR;', {}, 'bug'],
  ['API_KEY is not defined', "need('API_KEY')", {}, undefined],
  ['API_KEY is not defined', 'const { API_KEY } = load();', {}, undefined],
  ['project is not defined', "throw new Error('project is not defined')", {}, undefined],
  ['te is not defined', '', { code: 'te' }, undefined],
  ["name 'x' is not defined", '', { code: 'print(x)' }, undefined],
  ["Cannot find module '/tmp/a-test/lib.mjs'", "import './lib.mjs'", { id: 'test' }, 'bug'],
  ["Cannot find module '/a/plugin-test.mjs'", '', { id: 'test' }, undefined],
  ["Cannot find package 'left-pad'; please install it", '', {}, 'bug'],
  ["Cannot find package 'sharp'", '', {}, undefined],
  ['Error executing tool a: can only concatenate str (not "int") to str', '', {}, 'bug'],
  ['can only concatenate str (not "NoneType") to str', '', {}, 'suspect'],
  ['fn is not a function', 'const { fn } = lib;', {}, 'bug'],
  ['fn is not a function', 'const fn = Math[name];', {}, 'suspect'],
  ["Cannot read properties of undefined (reading 'permission')", '', {}, 'suspect'],
  ['permission denied', '', {}, undefined],
])('"%s", with the source "%s" and the input %j, is %s', (text, source, input, expected) => {
  expect(findMistake(parseError(text), sourcesOf(source), input)).toBe(expected);
});

test.each([
  ['Error: spawn jq ENOENT', 'jq'],
  ['a.sh: line 2: jq: command not found\nexiting', 'jq'],
  ['exec: "jq": executable file not found in $PATH', 'jq'],
  [
    python('  File "/usr/lib/subprocess.py", line 9, in _execute_child', "OSError: No such file or directory: 'jq'"),
    'jq',
  ],
  [python('  File "/app/a.py", line 9, in read', "OSError: No such file or directory: 'notes'"), undefined],
  ['Error: user: not found here', undefined],
])('the program that is missing in %j is %s', (text, expected) => {
  expect(findMissingProgram(parseError(text))).toBe(expected);
});

test.each([
  ['SHOP_KEY is required', '', ['SHOP_KEY']],
  ['Missing settings:\n- SHOP_KEY\n- SHOP_URL', '', ['SHOP_KEY', 'SHOP_URL']],
  ['MAX_ITEMS must be positive', 'const MAX_ITEMS = -1;', []],
  ['MAX_ITEMS must be positive', 'let MAX_ITEMS = 1; MAX_ITEMS = process.env.MAX_ITEMS;', ['MAX_ITEMS']],
  [node('process.env.SHOP_URL.trim();', 'TypeError: no'), '', ['SHOP_URL']],
  [node('new Set(DEFAULT_LIMITS);', 'TypeError: no'), '', []],
  [python('  File "<frozen os>", line 9, in __getitem__', "KeyError: 'SHOP_KEY'"), '', ['SHOP_KEY']],
  [python('  File "/app/a.py", line 9, in main', "KeyError: 'HOOK_EVENT'"), '', []],
])('%j, with the source "%s", asks for %j', (text, source, expected) => {
  expect(findWantedVariables(parseError(text), sourcesOf(source))).toEqual(expected);
});

test('a slip in the name of a runtime is told from another program', () => {
  const names = ['pyhton3', 'pyton', 'ndoe', 'python', 'python2', 'ipython', 'code', 'dash'];
  expect(names.filter(isMisspeltRuntime)).toEqual(['pyhton3', 'pyton', 'ndoe']);
});
