// GitHub's rules that act does not enforce.
import { expect, test } from 'vitest';
import { briefAnnotations, obeyedCommands, runAction } from '../support/action.js';
import { project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const failingCases = (length, wanted = 'unicorns') =>
  Array.from({ length }, (_, i) => ({ name: `case-${i}`, expect: { contains: [wanted] } }));
const names = (commands) => commands.map(({ name }) => name);
const COMMANDS =
  '::error::forged\n  ::add-mask::passed\rsee ##[add-mask]failed\n::endgroup::\n::set-output name=ok::true';

test('past ten of a level every rule still gets an annotation, and the log and summary have all', async () => {
  const plugin = project({
    'plugin-gate.yaml': { servers: { s: scripted() } },
    'evals/a.yaml': { tool: 's.echo', cases: failingCases(30) },
    'evals/b.yaml': { tool: 's.echo', threshold: 0.05, cases: [{ name: 'fine' }, ...failingCases(12)] },
    'evals/z.yaml': { tool: 's.nope', cases: [{ name: 'one' }] },
  });
  const { exitCode, annotations, report, summary, stdout } = await runAction(plugin);
  const { findings } = report.plugins[0];

  expect(exitCode).toBe(1);
  expect(names(annotations)).toEqual([...Array(10).fill('error'), ...Array(10).fill('warning')]);
  expect(briefAnnotations(annotations).slice(0, 3)).toContain('error eval.target evals/z.yaml:1');
  expect(summary).toContain(`\nNot annotated: ${findings.length - 22} errors, 2 warnings. `);
  for (const { file, line, column, severity, rule } of findings) {
    expect(stdout).toContain(`\n${file}:${line}:${column}: ${severity} ${rule}: `);
    expect(summary).toContain(`**${rule}** at \`${file}:${line}:${column}\``);
  }
});

test('5,000 findings give a summary under 1 MiB that says what it left out', async () => {
  const plugin = project({
    'plugin-gate.yaml': { servers: { s: scripted() } },
    'evals/a.yaml': { tool: 's.echo', cases: failingCases(5000, 'unicorns '.repeat(20)) },
  });
  const { outputs, annotations, summary, stdout } = await runAction(plugin);
  const [, leftOut] = /\*\*Left out to fit the size limit:\*\* ([\d,]+) findings/.exec(summary);

  expect([outputs.errors, annotations.length]).toEqual(['5000', 10]);
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect(summary.match(/\*\*Fix:\*\*/g).length + Number(leftOut.replace(',', ''))).toBe(5000);
  expect(stdout.match(/^evals\/a\.yaml:\d+:\d+: error /gm)).toHaveLength(5000);
});

test("a server's workflow commands are shown and not obeyed, by the action or by the CLI in a run step", async () => {
  const servers = {
    dies: scripted({ stderr: COMMANDS, exit: 1 }),
    talks: scripted({ stderr: COMMANDS, tools: [{ name: 'say', text: COMMANDS }] }),
  };
  const plugin = project({
    'plugin-gate.yaml': { servers },
    'evals/a.yaml': { tool: 'talks.say', cases: failingCases(1) },
  });
  const { commands, annotations, outputs, stdout, stderr } = await runAction(plugin, { 'log-level': 'debug' });

  expect(names(commands)).toEqual(['group', 'endgroup', 'error', 'error', 'warning']);
  const titles = annotations.map(({ title }) => title);
  expect(titles.sort()).toEqual(['eval.case', 'run.incomplete', 'server.start']);
  expect([outputs.ok, stderr]).toEqual(['false', '']);
  expect(stdout).toContain('::error::forged');
  expect(stdout).not.toContain('##[');

  for (const flags of [[], ['--json']]) {
    const cli = await plugin.run(['check', '--log-level', 'debug', ...flags]);
    expect(cli.stdout).toContain('::error::forged');
    expect(obeyedCommands(`${cli.stdout}\n${cli.stderr}`)).toEqual([]);
  }
});

test("a tool's name cannot add a cell or an element to the summary", async () => {
  const server = scripted({ tools: [{ name: 'a|b`c`</details><img src=x>\n# @octocat' }] });
  const { summary } = await runAction(project({ 'plugin-gate.yaml': { servers: { s: server } } }), {
    'tool-tokens': 1,
  });

  expect(summary).toMatch(
    /^\| s\.a&#124;b&#96;c&#96;&lt;\/details&gt;&lt;img src=x&gt; \\# `@octocat` \| \d+ \| 100% \|$/m,
  );
  expect(new Set(summary.match(/<[^>]*>/g))).toEqual(
    new Set(['<br>', '<details>', '<summary>', '</summary>', '</details>']),
  );
});

test('a long annotation is cut to 4,096 characters and keeps its fix', async () => {
  const server = scripted({ stderr: `${'\x07'.repeat(200)}\n`.repeat(50), exit: 1 });
  const { annotations, report } = await runAction(project({ 'plugin-gate.yaml': { servers: { s: server } } }));
  const [{ message }] = annotations;

  expect(message.length).toBeGreaterThan(4000);
  expect(message.length).toBeLessThanOrEqual(4096);
  expect(message.split('\n').at(-1)).toBe(`fix: ${report.plugins[0].findings[0].fix}`);
});

test("a server sees the variables named in env and none of the runner's, and no output holds their values", async () => {
  const plugin = project({
    'plugin-gate.yaml': { servers: { s: scripted({ tools: [{ name: 'env', does: 'env' }] }) } },
    'evals/a.yaml': {
      tool: 's.env',
      cases: [
        { name: 'given', expect: { contains: ['FIRST_KEY', 'SECOND_KEY'] } },
        {
          name: 'kept',
          expect: { not_contains: ['INPUT_', 'ACTIONS_', 'GITHUB_OUTPUT', 'GITHUB_TOKEN', 'THIRD_KEY'] },
        },
        ...failingCases(1),
      ],
    },
  });
  const secrets = ['FIRST_KEY', 'SECOND_KEY', 'THIRD_KEY', 'GITHUB_TOKEN', 'ACTIONS_RUNTIME_TOKEN'];
  const env = Object.fromEntries(secrets.map((name, i) => [name, `hunter2-value-${i}`]));
  const run = await runAction(plugin, { env: 'FIRST_KEY\nSECOND_KEY' }, env);

  expect(run.report.plugins[0].evals[0].cases.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed']);
  expect(JSON.stringify(run)).not.toContain('hunter2');
});
