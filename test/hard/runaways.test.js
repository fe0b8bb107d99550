// A user's regular expression, glob, schema or CEL, in each place that takes one.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesCall, matchesName } from '../../src/util/names.ts';
import { modelApi } from '../support/models.js';
import { project } from '../support/project.js';
import { claudeSession } from '../support/recordings.js';
import { clerk, shop } from '../support/shop.js';
import { seeded } from './support.js';

const RUNAWAY = '^(a+)+$';
const BAIT = `${'a'.repeat(60)}!`;
const GLOB = `${'*a'.repeat(30)}*b`;
const many = (length, make) => Array.from({ length }, (_, i) => ({ name: `c${i}`, ...make(i) }));

/** How many cases of each eval gave each reason. */
const tally = ({ plugin }) =>
  Object.fromEntries(
    plugin.evals.map(({ name, cases }) => {
      const counts = {};
      for (const { reason = 'passed' } of cases) {
        const gist = /(was stopped|was not run|repeats or|its result is).*/.exec(reason)?.[0] ?? reason;
        counts[gist] = (counts[gist] ?? 0) + 1;
      }
      return [name, counts];
    }),
  );
const stoppedOnce = (length) => ({ 'was stopped after 2s': 1, 'was stopped after 2s earlier in this run': length - 1 });

test('a runaway is stopped once, not once a case, and after five of them no more are tried', async () => {
  const flow = (output) => ({ name: 'acme-f', steps: [{ id: 'a', tool: 'acme_shop.bait' }], output });
  const bait = (cases, more) => ({ tool: 'acme_shop.bait', cases, ...more });
  const plugin = shop(
    {
      'flows/f.yaml': flow(`\${{ steps.a.output.matches("${RUNAWAY}") }}`),
      'evals/policy.json': {
        default: 'allow',
        rules: [{ id: 'r', tool: '*', when: `args.q.matches("${RUNAWAY}")`, action: 'deny' }],
      },
      'evals/1-matches.yaml': bait(many(1000, () => ({ expect: { matches: RUNAWAY } }))),
      'evals/2-sound.yaml': bait(many(3, () => ({ expect: { matches: '^a+!$' } }))),
      'evals/3-schema.yaml': bait(many(20, () => ({ expect: { schema: { pattern: RUNAWAY } } }))),
      'evals/4-flow.yaml': { flow: 'acme-f', cases: many(20, () => ({ expect: { status: 'failed' } })) },
      'evals/5-policy.yaml': bait(
        many(20, () => ({ input: { q: BAIT }, expect: { status: 'failed' } })),
        { policy: 'policy.json' },
      ),
      'evals/6-all-different.yaml': bait(many(1000, (i) => ({ expect: { matches: `${RUNAWAY}|${i}` } }))),
    },
    {},
    [{ name: 'bait', text: BAIT }],
  );
  const result = await plugin.report(['check', '--probe', 'off']);

  expect(tally(result)).toEqual({
    '1-matches': stoppedOnce(1000),
    '2-sound': { passed: 3 },
    '3-schema': stoppedOnce(20),
    '4-flow': stoppedOnce(20),
    '5-policy': stoppedOnce(20),
    '6-all-different': { 'was stopped after 2s': 1, 'was not run: slow patterns have already taken 10s': 999 },
  });
  expect(result.exitCode).toBe(1);
});

test("a volatile pattern, an outcome check and an agent's schema are stopped too, and so is the probe", async () => {
  const ask = (agent, more) => ({ agent: clerk(agent), cases: many(2, () => ({ input: BAIT })), ...more });
  const inputSchema = { type: 'object', properties: { q: { type: 'string', pattern: '^(\\w+)+!$' } } };
  const plugin = shop({ 'evals/volatile.yaml': ask({}, { volatile: [RUNAWAY] }) }, {}, [{ name: 'find', inputSchema }]);
  await (await modelApi({ [BAIT]: [BAIT] })).run(plugin, ['test', '--record', '--probe', 'off']);
  const recorded = plugin.read('evals/cassettes/volatile/c0.jsonl');
  plugin.write({
    'evals/volatile.yaml': ask({ instructions: BAIT }, { volatile: [RUNAWAY] }),
    'evals/outcome.yaml': ask({ outcome_checks: [{ id: 'o', check: `output.matches("${RUNAWAY}")` }] }),
    'evals/cassettes/outcome/c0.jsonl': recorded,
    'evals/cassettes/outcome/c1.jsonl': recorded,
    'evals/schema.yaml': ask({ input: undefined, input_schema: 'endless.json' }),
    'endless.json': { allOf: [{ $ref: '#' }] },
  });
  const result = await plugin.report(['check', '--probe', 'all']);

  expect(tally(result)).toEqual({
    volatile: stoppedOnce(2),
    outcome: stoppedOnce(2),
    schema: { 'repeats or refers to itself too deeply to be run': 2 },
  });
  expect(result.plugin.probe).toMatchObject([{ multiplier: null, reason: 'its input schema takes too long to check' }]);
});

test('CEL that doubles a value again and again is refused', async () => {
  const doubled = Array.from({ length: 40 }).reduce((inner) => `cel.bind(v, [v, v], ${inner})`, 'v');
  const plugin = shop({
    'flows/f.yaml': {
      name: 'acme-f',
      steps: [{ id: 'a', tool: 'acme_shop.mail' }],
      output: `\${{ cel.bind(v, dyn("${'x'.repeat(1000)}"), ${doubled}) }}`,
    },
    'evals/f.yaml': { flow: 'acme-f', cases: [{ name: 'doubles' }] },
  });

  expect(tally(await plugin.report(['check', '--probe', 'off']))).toEqual({
    f: { 'its result is over the limit of 16 MiB': 1 },
  });
});

test.each([
  [
    'ignore',
    { 'plugin-gate.yaml': { ignore: [`evals/${GLOB}`] }, [`evals/${BAIT}.yaml`]: '' },
    /the ignore list of \S+plugin-gate.yaml/,
  ],
  [
    'trace',
    { 'plugin-gate.yaml': '', 'evals/a.yaml': { trace: GLOB, cases: [{ name: 'a' }] }, [BAIT]: claudeSession([]) },
    /the glob \*a\*a/,
  ],
])('a glob in %s that runs away ends the run with its name', async (_, files, name) => {
  const { exitCode, stderr } = await project(files).run(['check']);

  expect(stderr).toMatch(name);
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringMatching(/was stopped after 2s\. Write it with fewer wildcards\.$/),
  ]);
});

test('stars in the name of a function mean what they do in a regular expression, and cost nothing', () => {
  const text = (unit) => fc.string({ unit: fc.constantFrom(...unit), maxLength: 8 });
  fc.assert(
    fc.property(text('ab*'), text('ab*'), text('ab'), (left, right, name) => {
      const pattern = `${left}*${right}`;
      expect(matchesName(pattern, name)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(name));
    }),
    seeded(500),
  );
  expect(matchesName(GLOB, 'a'.repeat(100_000))).toBe(false);
  expect(matchesCall('s.f', `mcp__plugin${'_x'.repeat(500_000)}__f`)).toBe(false);
});
