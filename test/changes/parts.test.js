// What a pull request does to a plugin's parts other than its tools.
import { describe, expect, test } from 'vitest';
import { handler, hookFiles } from '../support/hooks.js';
import { example, project } from '../support/project.js';
import { OK } from '../support/published.js';
import { serverSource, takes, writtenServer } from '../support/written-server.js';

async function compared(repo, ...flags) {
  const { plugin, findings } = await repo.report(['lint', '--base', 'HEAD', ...flags]);
  const ofChange = findings.filter(({ rule }) => /^change\.(breaking|weakened)/.test(rule));
  return {
    parts: plugin.change.parts?.map(({ name, what }) => `${name}: ${what}`),
    findings: ofChange.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`),
    rows: plugin.gates.filter(({ gate }) => gate.startsWith('Change')).map(({ measured }) => measured),
  };
}

describe('an oz0 plugin', () => {
  function desk(settings = '') {
    const repo = example('refund-desk');
    repo.remove('node_modules');
    return repo.write({ 'plugin-gate.yaml': repo.read('plugin-gate.yaml') + settings }).commit();
  }

  test('a renamed flow is breaking, until accept_breaking names it', async () => {
    const repo = desk();
    for (const file of ['flows/return.yaml', 'evals/returns.yaml'])
      repo.edit(file, 'refund-desk-return', 'refund-desk-back');
    expect(await compared(repo, '--fail-on-breaking')).toEqual({
      parts: ['flow refund-desk-return: removed', 'eval returns: flow', 'flow refund-desk-back: added'],
      findings: ['error change.breaking: flow refund-desk-return was removed'],
      rows: ['flow refund-desk-return removed, eval returns edited, flow refund-desk-back added'],
    });
    for (const name of ['flow refund-desk-return', 'refund-desk-return']) {
      repo.write({ 'plugin-gate.yaml': { accept_breaking: [name] } });
      expect((await compared(repo, '--fail-on-breaking')).findings).toEqual([]);
    }
  });

  test('a rule, its case and a limit that go together are one warning', async () => {
    const repo = desk('min_coverage: 90\n');
    repo.edit('plugin-gate.yaml', 'min_coverage: 90\n', '');
    repo.write({
      'evals/returns.yaml': repo.read('evals/returns.yaml').replace(/ {2}- name: from-an-event.*?\n\n/s, ''),
    });
    repo.write({ 'evals/policy.json': repo.read('evals/policy.json').replace(/.*"no-events".*\n/, '') });
    expect((await compared(repo)).findings).toEqual([
      'warning change.weakened: this change weakens the gate: case returns/from-an-event removed, policy rule no-events of policy.json removed, settings min_coverage: "90" → none',
    ]);
  });

  test.each([
    ['evals/returns.yaml', 'cases:', 'threshold: 0.5\ncases:', 'eval returns: threshold', true],
    ['evals/policy.json', '"ask"', '"allow"', 'policy rule big-refund of policy.json: action', true],
    ['evals/policy.json', '"ask"', '"deny"', 'policy rule big-refund of policy.json: action', false],
    ['evals/policy.json', '> 100', '> 1000', 'policy rule big-refund of policy.json: when', false],
    ['agents/clerk.yaml', 'max_steps: ', 'max_steps: 9', 'agent refund-desk-clerk: limits.max_steps', true],
    ['prompts/clerk.md', 'refund', 'gift', 'agent refund-desk-clerk: instructions', false],
    ['plugin-gate.yaml', 'prices:', 'skip: [smoke]\nprices:', 'settings: skip.smoke', true],
    ['plugin-gate.yaml', 'prices:', 'rules: { drill.write: warning }\nprices:', 'settings: rules.drill.write', true],
    ['plugin-gate.yaml', 'prices:', 'max_amplification: 20\nprices:', 'settings: max_amplification', false],
    ['tests/drill.yaml', 'amount: 40', 'amount: 4', 'drill of refund_desk_orders.refund: input.amount', false],
  ])('in %s, %j to %j is named', async (file, from, to, part, weakens) => {
    const { parts, findings } = await compared(desk().edit(file, from, to));
    expect([parts, findings.length]).toEqual([[part], Number(weakens)]);
  });

  test('a renamed case weakens nothing', async () => {
    expect(await compared(desk().edit('evals/returns.yaml', 'name: reduced', 'name: lowered'))).toMatchObject({
      parts: ['case returns/reduced: removed', 'case returns/lowered: added'],
      findings: [],
    });
  });

  test.each(['evals/returns.yaml', 'flows/return.yaml'])('a mistake in %s removes nothing', async (file) => {
    expect((await compared(desk().write({ [file]: 'cases: [' }))).findings).toEqual([]);
  });

  test('"nothing changed" is said only where no file differs', async () => {
    const repo = desk();
    expect((await compared(repo)).rows).toEqual([expect.stringMatching(/^nothing changed since \w{7}$/)]);
    repo.edit('server.mjs', 'unknown', 'missing');
    expect((await compared(repo)).rows).toEqual([
      expect.stringMatching(/^no definition changed, but 1 file did since/),
    ]);
  });
});

describe("a host's plugin", () => {
  const page = (name, body = 'Do it.') => `---\nname: ${name}\ndescription: Does it. Use when asked.\n---\n${body}\n`;
  const guards = (matcher, ...commands) => ({
    PreToolUse: [{ matcher, hooks: commands.map((command) => handler(command)) }],
  });
  const SCRIPT = 'sh "${CLAUDE_PLUGIN_ROOT}/guard.sh"';
  const FILES = {
    'skills/tidy/SKILL.md': page('tidy'),
    'agents/critic.md': page('critic'),
    'commands/ship.md': page('ship'),
    'guard.sh': 'exit 0\n',
  };
  const notes = () => project(hookFiles(['claude', 'codex'], guards('Bash', 'true', SCRIPT), FILES)).commit();
  const withHooks = (repo, ...args) => repo.write(hookFiles(['claude', 'codex'], guards(...args)));

  test('a removed skill, agent, command or hook is breaking', async () => {
    const repo = withHooks(notes(), 'Bash', SCRIPT);
    for (const path of ['skills', 'agents', 'commands']) repo.remove(path);
    expect((await compared(repo)).findings.sort()).toEqual(
      ['agent critic', 'command ship', 'hook PreToolUse', 'skill tidy'].map(
        (name) => `warning change.breaking: ${name} was removed`,
      ),
    );
  });

  test('edits are named, and break nothing', async () => {
    const repo = withHooks(notes(), 'Bash|Write', 'true', SCRIPT);
    repo.write({ 'guard.sh': 'exit 2\n', 'skills/tidy/steps.md': '', 'commands/ship.md': page('ship', 'Ship it.') });
    const { parts, findings } = await compared(repo);
    expect([parts.sort(), findings]).toEqual([
      [
        'command ship: text',
        'hook PreToolUse: its file guard.sh',
        'hook PreToolUse: matcher',
        'hook PreToolUse: matcher',
        'skill tidy: its file skills/tidy/steps.md',
      ],
      [],
    ]);
  });
});

test('a default inside a nested field is named', async () => {
  const tools = (size) => ({
    find: {
      code: OK,
      inputSchema: takes(
        {},
        { pages: { type: 'array', items: takes({}, { size: { type: 'number', default: size } }) } },
      ),
    },
  });
  const repo = writtenServer(tools(10));
  await repo.run(['test']);
  repo.commit().write({ 'server.mjs': serverSource(tools(50)) });
  expect((await repo.report(['check', '--base', 'HEAD'])).plugin.change.edited).toEqual([
    { name: 'shop.find', what: 'default of pages[].size', before: '10', after: '50' },
  ]);
});
