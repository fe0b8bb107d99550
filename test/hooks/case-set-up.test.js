// The `files` and `env` of a hook's case.
import { expect, test } from 'vitest';
import { hookPlugin } from '../support/hooks.js';
import { project } from '../support/project.js';

const node = (code) => `node -e "const fs = require('fs'); ${code}"`;
const withCases = (events, cases) => hookPlugin(['claude'], events, { 'evals/a.yaml': { hook: 'Stop', cases } });
const reasonsOf = ({ plugin }) => plugin.evals[0].cases.map(({ status, reason }) => reason ?? status);

test('a case has its own files and variables from the start of its session, and the next case has not', async () => {
  const events = {
    SessionStart: node(`fs.writeFileSync('seen', [fs.existsSync('config/rules'), process.env.MODE].join())`),
    Stop: node(`console.error(fs.readFileSync('seen', 'utf8')); process.exit(2)`),
  };
  const cases = [
    { name: 'set', files: { 'config/rules': 'a' }, env: { MODE: 1 }, expect: { equals: 'true,1' } },
    { name: 'plain', expect: { equals: 'false,' } },
    { name: 'over-a-folder', files: { src: 'a' }, expect: { decision: 'deny' } },
  ];
  const [set, plain, overFolder] = reasonsOf(await withCases(events, cases).report(['test']));
  expect([set, plain]).toEqual(['passed', 'passed']);
  expect(overFolder).toMatch(/^its file src cannot be put in the sample project \(E[A-Z]+\)/);
});

const outside = (path) => `${JSON.stringify(path)} is not the path of a file inside the sample project`;

test.each([
  ...['../a', '/etc/a', 'a/../../b', '~/.a', 'C:\\a', 'a/'].map((path) => [{ files: { [path]: '' } }, outside(path)]),
  [{ files: { a: '', 'a/b': '' } }, 'a is a file, and also the folder of a/b'],
  [{ env: { 'A=B': '' } }, `"A=B" is not a variable's name`],
  [{ env: { HOME: '/' } }, "a case cannot set HOME, which leads to the hooks' own folders"],
])('%j is refused', async (setUp, message) => {
  const cases = [{ name: 'a', ...setUp, expect: { decision: 'deny' } }];
  const { findings } = await withCases({ Stop: 'exit 2' }, cases).report(['lint']);
  expect(findings.map((each) => [each.rule, each.file, each.message])).toEqual([
    ['field.value', 'evals/a.yaml', message],
  ]);
});

test('only the case of a hook takes them', async () => {
  const { findings } = await project({
    'plugin-gate.yaml': { servers: { shop: { command: 'node' } } },
    'evals/a.yaml': { tool: 'shop.get', cases: [{ name: 'a', env: { A: 'b' }, expect: { contains: 'a' } }] },
  }).report(['lint']);
  expect(findings.map(({ message }) => message)).toEqual(['cases[0].env only works in an eval of a hook']);
});
