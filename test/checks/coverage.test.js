import { expect, test } from 'vitest';
import { judgeBranches, tallyBranches } from '../../src/stages/coverage/verdict.ts';
import { brief, project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const POLICY = `{ "rules": [
  { "id": "no-events", "tool": "shop.pay", "origin": ["event"], "action": "deny" },
  { "id": "look-first", "tool": "shop.pay", "unless_after": "shop.look", "action": "deny" },
  { "id": "big", "tool": "shop.pay", "when": "args.amount > 100",
    "action": "ask" },
  { "id": "never", "tool": "shop.wipe", "action": "deny" } ] }
`;

const FLOW = `name: shop-refund
steps:
  - { id: look, tool: shop.look }
  - id: pay
    when: input.amount > 0
    tool: shop.pay
    input: { amount: '\${{ input.amount }}' }
output: done
`;

const evalOf = (...cases) => ({ flow: 'shop-refund', policy: 'policy.json', cases });

/** 11 of its 14 branches are reached. */
const shopFiles = (folder = '.') => ({
  [`${folder}/oz0-plugin.yaml`]: {
    name: 'shop',
    version: '1.0.0',
    tools: [{ id: 'shop', ...scripted({ tools: [{ name: 'look' }, { name: 'pay' }, { name: 'wipe' }] }) }],
    flows: ['flow.yaml'],
  },
  [`${folder}/flow.yaml`]: FLOW,
  [`${folder}/evals/policy.json`]: POLICY,
  [`${folder}/evals/big.yaml`]: evalOf(
    { name: 'approved', input: { amount: 500 }, expect: { approvals: ['approve'] } },
    { name: 'refused', input: { amount: 500 }, expect: { approvals: ['deny'], status: 'failed' } },
  ),
  [`${folder}/evals/small.yaml`]: evalOf(
    { name: 'paid', input: { amount: 5 }, expect: { contains: 'done' } },
    { name: 'nothing', input: { amount: 0 }, expect: { contains: 'done' } },
    { name: 'event', input: { amount: 5 }, origin: 'event', expect: { status: 'failed' } },
  ),
});

test('each unreached branch is a warning at its line, and a minimum names them', async () => {
  const shop = project(shopFiles());
  const { exitCode, plugin, findings } = await shop.report(['check', '--min-coverage', '78.58']);

  expect(exitCode).toBe(1);
  expect(plugin.coverage).toMatchObject({ percent: 78.57, reached: 11, total: 14, uncalled: ['shop.wipe'] });
  expect(brief(findings)).toEqual([
    'error coverage.minimum oz0-plugin.yaml:1',
    'warning coverage.unreached evals/policy.json:3',
    'warning coverage.unreached evals/policy.json:5',
    'warning coverage.unreached evals/policy.json:6',
  ]);
  expect(findings[0].message).toBe(
    'coverage is 78.57% (11 of 14 branches), below the minimum of 78.58%; no case reached sequence rule look-first (matched), approval of rule big (edit), policy rule never (matched)',
  );
  expect(findings.map(({ fix }) => fix.replace('a case of eval big or small', '…'))).toEqual([
    'add a case that reaches one more branch, or lower the minimum',
    'add … that calls shop.pay before any call of shop.look, where no earlier rule matches',
    'add … that calls shop.pay while (args.amount > 100) is true, with expect.approvals: [{ edit: { ARGUMENT: VALUE } }]',
    'add … that calls shop.wipe, where no earlier rule matches',
  ]);
  expect(shop.has('evals/coverage.json')).toBe(false);
});

test('test writes a portable file, which neither moved lines nor a run of one eval change', async () => {
  const shop = project(shopFiles('plugins/shop')).commit();
  const file = 'plugins/shop/evals/coverage.json';
  const first = await shop.report(['test', 'plugins/shop', '--coverage-out', 'out/coverage.json']);
  expect(first.exitCode).toBe(0);
  expect(first.plugin.written).toContain(file);
  expect(shop.read('out/coverage.json')).toBe(shop.read(file));
  expect(shop.json(file).branches[0]).toEqual({
    file: 'flow.yaml',
    kind: 'step',
    point: 'look',
    branch: 'ran',
    reached: true,
  });

  shop.edit('plugins/shop/flow.yaml', 'steps:', '\n\nsteps:');
  expect((await shop.report(['test', '--coverage'], { cwd: 'plugins/shop' })).plugin.written).toEqual([]);

  const one = await shop.report(['test', 'plugins/shop', '--coverage', '--eval', 'big']);
  expect(one.plugin).toMatchObject({ coverage: { reached: 8, total: 14 }, written: [], findings: [] });
});

test('several plugins are judged each by itself, and summed in coverage-out', async () => {
  const server = scripted();
  const all = project({ ...shopFiles('shop'), 'plain/plugin-gate.yaml': { servers: { notes: server } } });
  const { exitCode } = await all.report(['check', '--min-coverage', '78.57', '--coverage-out', 'all.json']);
  const { percent, branches, plugins } = all.json('all.json');

  expect(exitCode).toBe(0);
  expect([percent, branches[0].file]).toEqual([78.57, 'shop/flow.yaml']);
  expect(plugins.map(({ path, percent }) => [path, percent])).toEqual([
    ['plain', null],
    ['shop', 78.57],
  ]);
});

test("an agent's points are declared where it is written in an eval, and a failed case is to be fixed first", async () => {
  const { plugin, findings } = await project({
    'plugin-gate.yaml': { servers: { notes: scripted() } },
    'evals/ask.yaml': `agent:
  model: openai:any
  limits: { max_steps: 3 }
  loop_rules: [{ id: once, max_identical_calls: 1 }]
  outcome_checks: [{ id: polite, check: 'output.contains("please")' }]
cases: [{ name: unrecorded, input: Hello. }]
`,
  }).report();

  expect(plugin.coverage.branches.map(({ line, kind, point, branch }) => `${line} ${kind} ${point} ${branch}`)).toEqual(
    [
      '3 limit max_steps within',
      '3 limit max_steps exceeded',
      '4 loop once held',
      '4 loop once tripped',
      '5 outcome polite passed',
      '5 outcome polite failed',
    ],
  );
  expect(plugin.coverage.branches[3].needs).toBe(
    'a case in which agent ask makes the same call 2 times, and which expects status: failed',
  );
  expect(findings.map(({ rule }) => rule).filter((rule) => /^(eval|coverage)\./.test(rule))).toEqual([
    'eval.unrecorded',
  ]);
});

test('a near miss neither passes nor reads as the minimum', () => {
  const at = { file: '/plugin-gate.yaml', line: 1, column: 1 };
  const branches = (reached, total) =>
    Array.from({ length: total }, (_, i) => ({ ...at, kind: 'step', point: `s${i}`, reached: i < reached }));
  const fails = (reached, total, percent) =>
    judgeBranches(branches(reached, total), { root: '/', minimum: { percent, at } }).some(
      ({ rule }) => rule === 'coverage.minimum',
    );

  expect(tallyBranches(branches(29_999, 30_000)).percent).toBe(99.99);
  expect(tallyBranches([]).percent).toBeNull();
  expect([fails(2, 3, 66.67), fails(2, 3, 66.666), fails(29, 100, 29), fails(0, 0, 100)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
