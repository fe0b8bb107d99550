import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { CLEAN, FIXABLE } from './cases/oz0.js';

const AGENT = 'agents/clerk.yaml';
const isYaml = (file) => file.endsWith('.yaml');

/** Ways to save a file. Each works on the broken and the clean text alike, so the clean one is the oracle. */
const LAYOUTS = {
  crlf: (text) => text.replaceAll('\n', '\r\n'),
  wide: (text, file) =>
    isYaml(file) ? text.replace(/^( *)(- )?/gm, (_, indent, dash) => indent + indent + (dash ? '-   ' : '')) : text,
  header: (text, file) => (isYaml(file) ? `---\n# Café: keep this.\n\n${text}` : text),
  unended: (text) => text.trimEnd(),
};
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
];

const scenario = fc.record({
  mistakes: fc.shuffledSubarray(FIXABLE, { minLength: 1, maxLength: 8 }),
  layouts: fc.subarray(['wide', 'header', 'unended', 'crlf']),
  encode: fc.constantFrom(...ENCODINGS),
});

function filesOf({ mistakes, layouts, encode }) {
  const broken = { ...CLEAN };
  const touched = new Set();
  for (const [, file, from, to] of mistakes) {
    // Two mistakes in one line may leave nothing to tell what was meant.
    const line = `${file}:${CLEAN[file].slice(0, CLEAN[file].indexOf(from.trim())).split('\n').length}`;
    if (!touched.has(line) && !(from.includes('\n') && touched.has(file)))
      broken[file] = broken[file].replace(from, () => to);
    touched.add(line).add(from.includes('\n') ? file : line);
  }
  const save = (files) =>
    Object.fromEntries(
      Object.entries(files).map(([file, text]) => [
        file,
        encode(layouts.reduce((saved, layout) => LAYOUTS[layout](saved, file), text)),
      ]),
    );
  return { broken: save(broken), clean: save(CLEAN) };
}

test('whatever the mistakes and the layout, --fix restores the clean bytes, and a second run changes nothing', async () => {
  const scenarios = fc.sample(scenario, { seed: 20_261_225, numRuns: 60 }).map(filesOf);
  const repo = project();
  for (const [i, { broken }] of scenarios.entries())
    repo.write(Object.fromEntries(Object.entries(broken).map(([file, bytes]) => [`p${i}/${file}`, bytes])));
  const first = await repo.report(['lint', '--fix']);
  expect(first.findings).toEqual([]);
  expect(first.report.plugins.filter(({ fixed }) => fixed.length === 0)).toEqual([]);
  for (const [i, { clean }] of scenarios.entries()) {
    for (const [file, bytes] of Object.entries(clean))
      expect(repo.read(`p${i}/${file}`), `p${i}/${file}`).toBe(bytes.toString());
  }
  expect((await repo.report(['lint', '--fix'])).report.plugins.flatMap(({ fixed }) => fixed)).toEqual([]);
});

test('it prints each fix, goes on to what a fix brings to light, and deletes no unknown field', async () => {
  const plugin = project(CLEAN).write({
    [AGENT]: 'name: acme-clerk\nmodel: gpt-5 # cheap\ninstructons: Be brief.\nmax_cost: 0.5\n',
  });
  expect((await plugin.run(['lint'])).stdout).toContain('3 of these can be fixed for you: plugin-gate lint --fix');
  const { stdout, exitCode } = await plugin.run(['lint', '--fix']);
  expect(
    stdout
      .match(/^fixed: .*/gm)
      .map((line) => line.replace(/^.*?\d: /, ''))
      .sort(),
  ).toEqual([
    'add input: text',
    'add output: text',
    'move max_cost under limits: as max_cost_usd',
    'rename instructons to instructions',
    'set model to openai:gpt-5',
  ]);
  const fixed =
    'name: acme-clerk\nmodel: openai:gpt-5 # cheap\ninstructions: Be brief.\nlimits:\n  max_cost_usd: 0.5\ninput: text\noutput: text\n';
  expect([exitCode, plugin.read(AGENT)]).toEqual([0, fixed]);
  plugin.write({ [AGENT]: `${fixed}memory: { kind: long }\n` });
  expect([(await plugin.run(['lint', '--fix'])).exitCode, plugin.read(AGENT)]).toEqual([
    1,
    `${fixed}memory: { kind: long }\n`,
  ]);
});

test('an anchor is mended where it is written, and its aliases stay', async () => {
  const text =
    'flow: acme-pay\ncases:\n  - name: a\n    expect: &shared\n      contain: x\n  - { name: b, expect: *shared }\n';
  const plugin = project(CLEAN).write({ 'evals/pay.yaml': text });
  expect((await plugin.report(['lint', '--fix'])).findings).toEqual([]);
  expect(plugin.read('evals/pay.yaml')).toBe(text.replace('contain', 'contains'));
});

test('a silenced, lowered or ignored finding is what the user made it, and one that is off is not fixed', async () => {
  const manifest = `name: acme
version: 1.0.0
tools:
  - id: search # plugin-gate-ignore name.generic
    url: https://a.example/mcp
  # plugin-gate-ignore name.generic, name.prefix
  - id: orders
    url: https://b.example/mcp # plugin-gate-ignore name.generic
  - id: fetch # plugin-gate-ignore name.prefix
    url: https://c.example/mcp
agents: [a.yaml, old/b.yaml]
`;
  const agent = 'name: acme-a\nmodel: openai:m\n';
  const settings = { rules: { 'name.generic': 'error', 'agent.undeclared': 'off' }, ignore: ['old'] };
  const plugin = project({
    'oz0-plugin.yaml': manifest,
    'a.yaml': agent,
    'old/b.yaml': 'nmae: b\n',
    'plugin-gate.yaml': settings,
  });
  expect(brief((await plugin.report(['lint', '--fix'])).findings)).toEqual(['error name.generic oz0-plugin.yaml:9']);
  expect([plugin.read('a.yaml'), plugin.read('old/b.yaml')]).toEqual([agent, 'nmae: b\n']);
});

test('lint --json gives the checked bundle, and what descriptions cost', async () => {
  const plugin = project(CLEAN).edit('oz0-plugin.yaml', 'flows:', 'skills: [refunds]\nflows:');
  plugin.write({ 'refunds/SKILL.md': '---\nname: refunds\ndescription: How and when to refund an order.\n---\n' });
  const { plugin: report } = await plugin.report(['lint']);
  expect(report.bundle).toMatchObject({
    version: '1.0.0',
    servers: [{ name: 'acme_orders', kind: 'remote' }, { name: 'acme_box' }],
    agents: [{ name: 'acme-clerk', file: AGENT }],
    flows: [{ name: 'acme-pay', steps: ['order', 'reply'] }],
    evals: [{ name: 'pay', cases: 1 }],
  });
  expect(report.descriptions).toEqual({ tokens: 9, items: [{ kind: 'skill', name: 'refunds', tokens: 9 }] });
});

test('a case that needs a container or a harness fails, and says that it needs the oz0 runtime', async () => {
  const plugin = project({
    'oz0-plugin.yaml': {
      name: 'acme',
      version: '1.0.0',
      tools: [{ id: 'acme_box', container: { image: 'box' } }],
      agents: ['a.yaml'],
    },
    'a.yaml': { name: 'acme-coder', harness: { protocol: 'acp' }, input: 'text', output: 'text' },
    'evals/a.yaml': { agent: 'acme-coder', cases: [{ name: 'a', input: 'go' }] },
    'evals/b.yaml': { tool: 'acme_box.run', cases: [{ name: 'b' }] },
  });
  const { plugin: report } = await plugin.report();
  expect(report.evals.map(({ cases }) => cases[0].reason)).toEqual(
    Array(2).fill(expect.stringContaining('needs the oz0 runtime')),
  );
});

// Windows has no modes, and no links without privileges.
if (process.platform !== 'win32') {
  test("--fix keeps a file's mode and links, follows none out of the repository, and survives a loop of them", async () => {
    const broken = CLEAN[AGENT].replace('output: text\n', '');
    const outside = project({ 'clerk.yaml': broken });
    const repo = project();
    for (const name of ['in', 'out']) {
      repo
        .write(Object.fromEntries(Object.entries(CLEAN).map(([file, text]) => [`${name}/${file}`, text])))
        .remove(`${name}/${AGENT}`);
      symlinkSync('..', repo.path(`${name}/loop`));
    }
    chmodSync(repo.write({ 'real.yaml': broken }).path('real.yaml'), 0o640);
    symlinkSync(repo.path('real.yaml'), repo.path(`in/${AGENT}`));
    symlinkSync(outside.path('clerk.yaml'), repo.path(`out/${AGENT}`));
    expect(brief((await repo.report(['lint', '--fix'])).findings)).toEqual([`error agent.undeclared out/${AGENT}:1`]);
    expect([repo.read('real.yaml'), outside.read('clerk.yaml')]).toEqual([CLEAN[AGENT], broken]);
    expect([
      statSync(repo.path('real.yaml')).mode & 0o777,
      lstatSync(repo.path(`in/${AGENT}`)).isSymbolicLink(),
    ]).toEqual([0o640, true]);
  });
}
