// Every file that is meant as a test is run, or is named.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { likenessElsewhere } from '../../src/plugin/eval-likeness.ts';
import { parseJson } from '../../src/source/json.ts';
import { SourceText } from '../../src/source/text.ts';
import { brief, project, ROOT } from '../support/project.js';
import { scripted } from '../support/servers.js';
import { clerk, shop } from '../support/shop.js';

const tools = [{ name: 'get', text: 'tea', annotations: { readOnlyHint: true } }];
const settings = () => ({ 'plugin-gate.yaml': { servers: { shop: scripted({ tools }) } } });
const failing = { tool: 'shop.get', cases: [{ name: 'a', expect: { contains: 'coffee' } }] };
const FAILING = 'tool: shop.get\ncases:\n  - { name: a, expect: { contains: coffee } }\n';
const SKILL = { 'SKILL.md': '---\nname: plugin\ndescription: Does things.\n---\n' };
const said = (findings) =>
  findings.map(({ severity, rule, file, message }) => `${severity} ${rule} ${file}: ${message}`);

const OTHER_TOOLS = {
  'evals/evals.json': { skill_name: 'a', evals: [{ id: 1, prompt: 'Use the tool', expectations: ['cases: all'] }] },
  'evals/cases.json': { agent: 'reviewer', version: 1, cases: [{ id: 'a', prompt: 'Hi', expect: { mentions: 'x' } }] },
  'evals/suite/promptfooconfig.yaml': { prompts: ['Hi'], tests: [{ assert: [{ type: 'contains', value: 'tool' }] }] },
  'evals/promptfooconfig.yaml': { description: 'Greets', prompts: ['Hi'], tests: [{ vars: { a: 1 } }] },
  'evals/greets/case.yaml': { schema_version: '1.1', name: 'greets', graders: [{ type: 'tool_used', tool: 'Skill' }] },
  'evals/suite/template.yaml': 'agent: {{ name }\ncases: {% for %}\n',
  'evals/results/broken.json': '{ "tool": "x", "cases": [',
  'evals/steps/of/another/tool.json': '{}',
  'evals/sample/evals/a.yaml': FAILING,
  'evals/a.yaml.bak': FAILING,
};

test('evals run from folders, with an ending in capitals and as JSON; other files are left alone', async () => {
  const plugin = project({
    ...settings(),
    ...OTHER_TOOLS,
    'evals/a.yaml': FAILING,
    'evals/b.YAML': FAILING,
    'evals/e.json': { $schema: 'eval.schema.json', ...failing },
    'evals/orders/a.yaml': {
      ...failing,
      policy: '../rules.yaml',
      cases: [{ name: 'a', expect: { schema: 's.json' } }],
    },
    'evals/orders/s.json': { type: 'object' },
    'evals/rules.yaml': { rules: [] },
    'evals/coverage.json': { schema: 'plugin-gate.coverage.v1' },
  });
  const { exitCode, plugin: report, findings } = await plugin.report(['check', '--trace-dir', 'traces']);
  expect(exitCode).toBe(1);
  expect(report.evals.map(({ name, file, passed, total }) => `${name} ${file} ${passed}/${total}`)).toEqual([
    'a evals/a.yaml 0/1',
    'b evals/b.YAML 0/1',
    'e evals/e.json 0/1',
    'orders/a evals/orders/a.yaml 0/1',
  ]);
  const others = findings.filter(({ rule }) => !['eval.case', 'eval.threshold'].includes(rule));
  expect(said(others)).toEqual([]);
  const one = await plugin.report(['check', '--eval', 'orders/a']);
  expect(one.plugin.evals.map(({ name }) => name)).toEqual(['orders/a']);
});

test("other tools' files raise nothing in a plugin with no settings", async () => {
  const { findings } = await project({
    ...Object.fromEntries(Object.entries({ ...SKILL, ...OTHER_TOOLS }).map(([file, text]) => [`plugin/${file}`, text])),
    'plugin/evals/agents/review.yaml': { agent: 'reviewer', cases: [{ name: 'a', input: 'Hi' }] },
    'plugin/evals/many.yaml': 'prompt: a\n---\nprompt: b\n',
  }).report(['lint']);
  expect(said(findings)).toEqual([]);
});

test('an eval in a folder has its own recordings, and is in one shard', async () => {
  const flow = { name: 'acme-look', steps: [{ id: 'a', tool: 'acme_shop.lookup' }] };
  const looks = { flow: 'acme-look', cases: [{ name: 'one' }] };
  const plugin = shop({ 'flows/look.yaml': flow, 'evals/orders.yaml': looks, 'evals/orders/a.yaml': looks });
  const recorded = await plugin.report(['test', '--record-steps']);
  expect(recorded.plugin.written.filter((file) => file.includes('steps'))).toEqual([
    'evals/steps/orders/one.json',
    'evals/steps/orders/a/one.json',
  ]);
  const shards = await Promise.all(['1/2', '2/2'].map((shard) => plugin.report(['check', '--shard', shard])));
  expect(shards.flatMap(({ plugin }) => plugin.evals.map(({ name, ok }) => `${name} ${ok}`)).sort()).toEqual([
    'orders true',
    'orders/a true',
  ]);
  const orphans = ({ findings }) => findings.filter(({ rule }) => rule === 'recording.orphan');
  expect(shards.flatMap(orphans)).toEqual([]);

  plugin.remove('evals/orders');
  plugin.write({ 'evals/sales/a.yaml': looks });
  expect(orphans(await plugin.report())).toMatchObject([
    { file: 'evals/steps/orders/a/one.json', fix: 'rename its folder to sales/a if its eval was moved, or delete it' },
  ]);
});

test('a file that is not run is named', async () => {
  const { findings } = await project({
    ...settings(),
    'plugin-gate.yml': 'min_coverage: 100\n',
    '.plugin-gate.yaml': 'min_coverage: 100\n',
    'evals/c.yaml.txt': FAILING,
    'evals/f.yamll': FAILING,
    'eval/d.yaml': FAILING,
    'tests/evals/g.json': failing,
    'evals/try.yaml': 'function: shop.get\n',
    'evals/same.json': failing,
    'evals/same.yaml': FAILING,
    'evals/orders/strange.yaml': FAILING.replace('expect', 'should'),
    'evals/orders/aimless.yaml': { cases: failing.cases },
    'evals/orders/slip.yaml': FAILING.replace('contains', 'contians'),
    'evals/orders/broken.yaml': `${FAILING}  - {\n`,
    'evals/two.yaml': `${FAILING}---\n${FAILING}`,
    'evals/marks.yaml': `---\n${FAILING}---\n# the end\n`,
  }).report(['lint']);
  expect(brief(findings)).toEqual([
    'error file.syntax evals/orders/broken.yaml:5',
    'error field.unknown evals/orders/slip.yaml:3',
    'error name.duplicate evals/same.json:1',
    'error field.missing evals/try.yaml:1',
    'error field.unknown evals/try.yaml:1',
    'error file.syntax evals/two.yaml:4',
    'warning file.unread .plugin-gate.yaml:1',
    'warning file.unread eval/d.yaml:1',
    'warning file.unread evals/c.yaml.txt:1',
    'warning file.unread evals/f.yamll:1',
    'warning eval.foreign evals/orders/aimless.yaml:1',
    'warning eval.foreign evals/orders/strange.yaml:1',
    'warning file.unread plugin-gate.yml:1',
    'warning file.unread tests/evals/g.json:1',
  ]);
  expect(findings.filter(({ rule }) => rule === 'file.unread').map(({ fix }) => fix)).toEqual([
    'move what it says into plugin-gate.yaml, and delete it',
    'move it to evals/d.yaml',
    'move it to evals/c.yaml',
    'move it to evals/f.yaml',
    'move what it says into plugin-gate.yaml, and delete it',
    'move it to evals/g.yaml',
  ]);
});

test('an agent or a flow that the manifest does not list is named', async () => {
  const { findings } = await shop({ 'agents/clerk.yaml': clerk() })
    .write({
      'agents/other.yaml': clerk({ name: 'acme-other' }),
      'agents/answer.json': { type: 'object' },
      'flows/pay.yaml': { name: 'acme-pay', steps: [] },
    })
    .report(['lint']);
  expect(said(findings)).toEqual([
    'warning file.unread agents/other.yaml: this agent is not read, since the manifest does not list it',
    'warning file.unread flows/pay.yaml: this flow is not read, since the manifest does not list it',
  ]);
});

test('in the oz0 format, a YAML file at the top of evals/ is an eval whatever it holds', async () => {
  const { findings } = await shop({ 'evals/a.yaml': '- 1\n' }).report(['lint']);
  expect(brief(findings)).toEqual(['error field.type evals/a.yaml:1']);
});

test('every field of a case that the schema has is known in a subfolder too', () => {
  const { properties } = JSON.parse(readFileSync(join(ROOT, 'schemas/eval.schema.json'))).properties.cases.items;
  const fill = (fields) => Object.fromEntries(Object.keys(fields).map((name) => [name, 1]));
  const cases = [{ ...fill(properties), expect: fill(properties.expect.properties) }];
  const node = parseJson(new SourceText('a.json', JSON.stringify({ tool: 'shop.a', cases })), []);
  expect(likenessElsewhere(node, { usesGate: true, names: ['shop'] })).toEqual({ isEval: true });
});
