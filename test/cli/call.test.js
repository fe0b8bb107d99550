// `call` on a machine with no sandbox. test/runner/call.test.js has it in one.
import { expect, test } from 'vitest';
import { TEXT, takes, writtenServer } from '../support/written-server.js';

const OFF = ['--plugin-sandbox', 'off'];
const tools = {
  greet: { inputSchema: takes({ name: TEXT }, { loud: { type: 'boolean' } }), code: "return 'Hello, ' + args.name;" },
  key: 'return process.env.SHOP_KEY;',
};
const greet = (name, ...more) => ['call', 'shop.greet', '--input', JSON.stringify({ name }), ...OFF, ...more];

test('with no name it lists the functions', async () => {
  expect((await writtenServer(tools).run(['call'])).stdout).toBe(
    'shop.greet(name, loud?)\n  The greet tool.\nshop.key()\n  The key tool.',
  );
});

test('it calls only when told to go on, and then without the keys', async () => {
  const repo = writtenServer(tools, { settings: { env: ['SHOP_KEY'] } });
  const env = { SHOP_KEY: 'made-up-9f8e7d6c5b4a' };
  const refused = await repo.run(['call', 'shop.key'], { env });
  expect([refused.exitCode, refused.stdout]).toEqual([2, '']);
  expect(refused.stderr).toMatch(/^error: Nothing was called, .* add --plugin-sandbox off/);
  const { stdout } = await repo.run(['call', 'shop.key', ...OFF], { env });
  expect(stdout).toMatch(/^shop\.key \{\}\n\nplugin-gate-placeholder\n\nAnswered in \S+, with no sandbox\.$/);
});

test.each([
  [['shop.gret'], 'There is no function named shop.gret. Did you mean shop.greet?'],
  [['shop.greet', '--input', '{"name":1}'], 'The input does not fit shop.greet: /name must be string.'],
  [['shop.greet', '--input', '{"nme":"a"}'], 'it has no argument nme, but one named name.'],
  [['shop.greet', '--input', '{name:1}'], '--input is not JSON'],
  [['shop.greet', '--input', '[]'], '--input must be an object'],
  [['shop.greet', '--record'], 'No made-up input is sent to a real API.'],
  [['shop.greet', '--api', '418'], 'api must be one of'],
  [['shop.greet', '--save', '../out'], '--save takes the name of an eval'],
  [['shop.greet', '--save', 'mine'], 'evals/mine.yaml is no eval'],
  [['shop.greet', '--save', 'key'], 'evals/key.yaml tests the tool shop.key, and an eval has one target.'],
  [['--save', 'a'], 'Name the function to call'],
])('call %j is refused', async (args, message) => {
  const files = { 'evals/mine.yaml': 'mine: true\n', 'evals/key.yaml': { tool: 'shop.key', cases: [{ name: 'a' }] } };
  const { exitCode, stderr } = await writtenServer(tools, { files }).run(['call', ...args, ...OFF]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a server that does not start is shown with its output', async () => {
  const repo = writtenServer(tools, { before: "throw new Error('out of cheese');" });
  const { exitCode, stderr } = await repo.run(['call', 'shop.key', ...OFF]);
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: server\.mjs:3: server shop .*out of cheese.*fix: /s),
  ]);
});

test("an answer's terminal codes and workflow commands stay text", async () => {
  const { stdout } = await writtenServer(tools).run(greet('\u001b[2J\n::error::no'));
  expect([stdout.includes('\u001b'), /^::error/m.test(stdout)]).toEqual([false, false]);
});

test.each([
  [
    'block',
    '# Mine.\r\ntool: shop.greet\r\ncases:\r\n- name: ada # first\r\n  input: { name: Ada }\r\nthreshold: 1\r\n',
    'yaml',
  ],
  ['flow', 'tool: shop.greet\ncases: [{ name: ada, input: { name: Ada } }]\n', 'yaml'],
  [
    'JSON',
    '{\n  "tool": "shop.greet",\n  "cases": [\n    { "name": "ada", "input": { "name": "Ada" } }\n  ]\n}\n',
    'json',
  ],
])('--save adds to an eval in %s style, and keeps all of its text', async (_, text, ending) => {
  const repo = writtenServer(tools, { files: { [`evals/e.${ending}`]: text } });
  expect((await repo.run(greet('Ada', '--save', 'e'))).exitCode).toBe(0);
  const saved = repo.read(`evals/e.${ending}`);
  const start = [...text].findIndex((letter, index) => letter !== saved[index]);
  expect(saved.endsWith(text.slice(start))).toBe(true);
  const { plugin } = await repo.report(['check', '--eval', 'e']);
  expect(plugin.evals[0].cases.map(({ name, status }) => `${name} ${status}`)).toEqual(['ada passed', 'ada-2 passed']);
});

test("--save leaves the other cases' snapshots as they are", async () => {
  const repo = writtenServer(tools);
  await repo.run(greet('Ada', '--save', 'e'));
  const before = repo.read('evals/snapshots/e/ada.yaml');
  await repo.edit('server.mjs', 'Hello', 'Hi').run(greet('Bo', '--save', 'e'));
  expect([repo.read('evals/snapshots/e/ada.yaml'), repo.read('evals/snapshots/e/bo.yaml')]).toEqual([
    before,
    before.replace('Hello, Ada', 'Hi, Bo'),
  ]);
});

test('--save says so where a second run gives another answer', async () => {
  const repo = writtenServer({ roll: 'return String(Math.random());' });
  const { exitCode, stdout } = await repo.run(['call', 'roll', '--save', 'e', ...OFF]);
  expect([exitCode, stdout]).toEqual([
    1,
    expect.stringContaining('Add a pattern for what changes under volatile in evals/e.yaml.'),
  ]);
});
