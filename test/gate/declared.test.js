// A run does all that the plugin declares, and holds each part of it to the right limit.
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { example } from '../support/project.js';
import { OK } from '../support/published.js';
import { outcomes, shop } from '../support/shop.js';
import { READS, TEXT, takes, writtenServer } from '../support/written-server.js';

const errorsOf = ({ findings }) => [
  ...new Set(findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule)),
];

function desk(settings = '') {
  const repo = example('refund-desk');
  return repo.write({ 'plugin-gate.yaml': repo.read('plugin-gate.yaml') + settings, '.gitignore': 'node_modules' });
}

const payingTwice = (repo) => repo.write({ 'server.mjs': repo.read('server.mjs').replace(/headers: key .*\n/, '') });

describe('a committed drill', () => {
  test('runs in a release, whatever the flags say', async () => {
    const repo = payingTwice(desk('drill: false\n')).commit();
    expect(errorsOf(await repo.report(['check', '--release', '--tag', 'v1.0.0']))).toContain('drill.write');
  });

  test('runs where the settings turn it on', async () => {
    expect(errorsOf(await payingTwice(desk('drill: true\n')).report())).toContain('drill.write');
  });

  test('is turned on by init', async () => {
    const repo = desk();
    repo.remove('plugin-gate.yaml');
    await repo.commit().run(['init', '--action', 'acme/plugin-gate@v1']);
    const { steps } = parse(repo.read('.github/workflows/plugin-gate.yml')).jobs.gate;
    expect([repo.read('plugin-gate.yaml'), steps.at(-1).with.drill]).toEqual(['drill: true\n', true]);
  });

  test('names the cases that it leaves out because they replay their steps', async () => {
    const repo = desk();
    await repo.run(['test', '--record-steps', '--eval', 'returns']);
    const { stdout } = await repo.run(['check', '--drill', '--eval', 'returns']);
    expect(stdout).toMatch(
      /skipped +Drill +the drill leaves out .*evals\/steps: returns\/approved, returns\/reduced\n/,
    );
  });
});

describe('a release with a limit on growth', () => {
  async function released(find) {
    const servers = { shop: { command: 'node', args: ['server.mjs'], env: { KEY: '${SHOP_KEY}' } } };
    const files = { '.claude-plugin/plugin.json': { name: 'shop', version: '1.0.0' } };
    const settings = { servers, env: ['SHOP_KEY'], max_amplification: 20, skip: ['smoke'] };
    const repo = writtenServer({ find }, { settings, files });
    await repo.run(['test']);
    return errorsOf(await repo.commit().report(['check', '--release', '--tag', 'v1.0.0']));
  }

  test('measures it on a placeholder, where the key is not set', async () => {
    const find = { code: 'return args.query.repeat(50);', annotations: READS, inputSchema: takes({ query: TEXT }) };
    expect(await released(find)).toEqual(['probe.amplification']);
  });

  test('is refused where no function may be probed', async () => {
    expect(await released(OK)).toEqual(['probe.unmeasured']);
  });
});

test("one eval alone is not held to the settings' minimum coverage, but is to a flag's", async () => {
  const repo = desk('min_coverage: 100\n');
  expect(errorsOf(await repo.report(['test', '--eval', 'returns']))).toEqual([]);
  expect(errorsOf(await repo.report(['test', '--eval', 'returns', '--min-coverage', '100']))).toEqual([
    'coverage.minimum',
  ]);
});

test('the policy judges a call again after its approver has edited it', async () => {
  const rules = [
    { id: 'cap', tool: 'acme_shop.refund', when: 'args.amount > 1000', action: 'deny' },
    { id: 'big', tool: 'acme_shop.refund', when: 'args.amount > 10', action: 'ask' },
  ];
  const edited = (amount) => ({
    name: `to-${amount}`,
    input: { amount: 40 },
    expect: { approvals: [{ edit: { amount } }] },
  });
  const plugin = shop({
    'evals/policy.json': { default: 'allow', rules },
    'evals/a.yaml': { tool: 'acme_shop.refund', policy: 'policy.json', cases: [5, 30, 99_999].map(edited) },
  });
  expect(outcomes(await plugin.report(['check', '--probe', 'off']))).toEqual({
    'to-5': 'passed',
    'to-30': 'passed',
    'to-99999': "it failed: after its approver's edit, acme_shop.refund was denied by policy rule cap",
  });
  expect(plugin.server.logged('call').map(({ args }) => args.amount)).toEqual([5, 30]);
});
