import { homedir } from 'node:os';
import { describe, expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const counting = (isolate, counts) => ({
  tool: 's.count',
  isolate,
  cases: counts.map((count, i) => ({ name: `case-${i}`, expect: { equals: count } })),
});

test.each([
  [undefined, [1, 2], [1, 2], 2],
  ['case', [1, 1], [1, 1], 4],
  ['none', [1, 2], [3, 4], 1],
])(
  'isolate: %s gives fresh homes as often as it says, and starts no more servers than that',
  async (isolate, first, second, starts) => {
    const [s, idle] = [
      scripted({ tools: [{ name: 'count', annotations: { readOnlyHint: false }, does: 'countInHome' }] }),
      scripted(),
    ];
    const files = {
      'plugin-gate.yaml': { servers: { s, idle } },
      'evals/a.yaml': counting(isolate, first),
      'evals/b.yaml': counting(isolate, second),
    };
    expect((await project(files).report()).findings).toEqual([]);
    const homes = [...s.logged('start'), ...idle.logged('start')].map(({ home }) => home);
    expect([s.logged('start').length, idle.logged('start').length]).toEqual([starts, 1]);
    expect(new Set([...homes, homedir()]).size).toBe(starts + 2);
  },
);

describe('the environment', () => {
  const SECRET = 'tok/"en" with+odd=characters';
  const withExpect = (settings, expectation, config = {}) =>
    project({
      'plugin-gate.yaml': {
        servers: { s: scripted({ tools: [{ name: 'env', does: 'env' }], ...config }) },
        ...settings,
      },
      'evals/env.yaml': { tool: 's.env', cases: [{ name: 'sees', expect: expectation }] },
    });

  test("holds the named variables, and neither the runner's nor any other", async () => {
    const env = {
      GITHUB_PERSONAL_ACCESS_TOKEN: 'mine-to-give',
      NOT_NAMED: 'leak-1',
      INPUT_TOKEN: 'leak-2',
      ACTIONS_RUNTIME_TOKEN: 'leak-3',
      GITHUB_OUTPUT: 'leak-4',
      RENAMED: 'leak-2',
    };
    const names = Object.keys(env).filter((name) => name !== 'NOT_NAMED');
    const { findings, plugin } = await withExpect(
      { env: names },
      { contains: 'mine-to-give', not_contains: 'leak-' },
    ).report(['check'], { env });
    expect(plugin.evals[0].ok).toBe(true);
    expect(findings).toMatchObject([
      {
        rule: 'server.variable',
        message:
          'INPUT_TOKEN, ACTIONS_RUNTIME_TOKEN, GITHUB_OUTPUT, RENAMED belong to the CI runner, so no server gets them',
      },
    ]);
  });

  test('passed-through values reach no report, log or generated file', async () => {
    const spellings = [SECRET, JSON.stringify(SECRET), encodeURIComponent(SECRET), btoa(SECRET)].join(' ');
    const tools = [
      { name: 'env', description: `Uses ${spellings}`, does: 'error', text: `${'x'.repeat(190)}${spellings}` },
    ];
    const plugin = withExpect({}, {}, { tools, stderr: spellings, stdout: `${spellings}\n` });
    const args = ['test', '--env', 'SHOP_TOKEN', '--report', 'report.json', '--log-level', 'debug'];
    const { stdout, stderr } = await plugin.run(args, { env: { SHOP_TOKEN: SECRET } });
    for (const text of [stdout, stderr, plugin.read('report.json'), plugin.read('tools.listing.json')]) {
      expect(text).toContain('***');
      expect(text).not.toMatch(/tok[/%]|odd|dG9r/);
    }
  });

  test('a server whose secret is missing is listed with a placeholder', async () => {
    const plugin = withExpect({ env: ['SHOP_TOKEN'] }, { contains: '"SHOP_TOKEN":"plugin-gate-placeholder"' });
    expect((await plugin.report(['check'], { env: { SHOP_TOKEN: '' } })).findings).toEqual([]);
  });

  test('a server that will not start with a placeholder is skipped, and its evals fail', async () => {
    const plugin = withExpect({ env: ['SHOP_TOKEN'] }, {}, { requires: 'SHOP_TOKEN' });
    const { findings, exitCode } = await plugin.report();
    expect(brief(findings).at(-1)).toBe('warning server.skipped plugin-gate.yaml:2');
    expect(findings.at(-1).message).toBe('server s was not started: it needs SHOP_TOKEN');
    expect(exitCode).toBe(1);
    expect((await plugin.report(['check'], { env: { SHOP_TOKEN: 'real-token' } })).findings).toEqual([]);
  });
});
