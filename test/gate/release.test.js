import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runAction } from '../support/action.js';
import { brief, project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const READER = { name: 'read', text: 'ten bytes.', annotations: { readOnlyHint: true, openWorldHint: false } };

function plugin() {
  const server = scripted({ tools: [READER] });
  const repo = project({
    'oz0-plugin.yaml': { name: 'acme', version: '1.2.0', tools: [{ id: 'acme', ...server }] },
    'evals/e.yaml': { tool: 'acme.read', cases: [{ name: 'reads' }] },
    'notes.txt': 'a',
  });
  return Object.assign(repo, { server });
}

test('a release needs its tag, a lock file and current generated files, and is never partial', async () => {
  const repo = plugin();
  await repo.run(['test']);
  repo.commit().git('tag', 'v1.2.0');
  expect((await repo.report(['check', '--release'])).findings).toEqual([]);
  expect(await repo.run(['check', '--release', '--eval', 'e'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('release cannot go with eval'),
  });
  repo
    .write({
      'package.json': { name: 'acme', dependencies: { zod: '4.6.7' } },
      'plugin-gate.yaml': { rules: { 'listing.stale': 'off' } },
    })
    .withPackages();
  repo.server.change({ tools: [{ ...READER, description: 'New.', text: 'Much more than ten bytes.' }] });
  const { findings } = await repo.report(['check', '--release'], { env: { GITHUB_REF: 'refs/tags/acme-v1.3.0' } });
  expect(findings.map(({ severity, rule }) => `${severity} ${rule}`).sort()).toEqual([
    'error generated.stale',
    'error listing.stale',
    'error lock.missing',
    'error release.tag',
  ]);
});

test('verify takes a passing, complete report of exactly these files, and no other', async () => {
  const repo = plugin();
  const verify = async () => {
    const { exitCode, stdout } = await repo.run(['verify', 'report.json']);
    return [exitCode, stdout.split('\n')[1]?.trim()];
  };
  await repo.run(['test', '--report', 'report.json']);
  expect(await verify()).toEqual([0, undefined]);
  repo.write({ 'notes.txt': 'b' });
  expect(await verify()).toEqual([1, 'the files of acme (.) are not the ones that were checked']);
  await repo.run(['check', '--eval', 'e', '--report', 'report.json']);
  expect(await verify()).toEqual([1, 'it comes from a partial run, with eval']);
  await repo.run(['check', '--tool-tokens', '1', '--report', 'report.json']);
  expect(await verify()).toEqual([1, 'it did not pass']);
});

test('a remote server leaves no gap, and verify still refuses an older report that did not start one', async () => {
  const repo = project({
    '.claude-plugin/plugin.json': {
      name: 'far',
      mcpServers: { api: { type: 'http', url: 'https://api.example.invalid/mcp' } },
    },
  });
  const { exitCode, report } = await repo.report(['check', '--report', 'report.json']);
  expect([exitCode, (await repo.run(['verify', 'report.json'])).exitCode]).toEqual([0, 0]);

  const later = ['code', 'gates', 'complete'];
  repo.write({ 'report.json': JSON.stringify(report, (key, value) => (later.includes(key) ? undefined : value)) });
  expect(await repo.run(['verify', 'report.json'])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('\n  server api was not started: it is remote\n'),
  });
});

test("on pull_request_target, none of a plugin's code runs, and its evals fail", async () => {
  const repo = plugin().write({ 'plugin-gate.yaml': { build: `node -e "fs.writeFileSync('built', '')"` } });
  const { report, exitCode } = await runAction(repo, {}, { GITHUB_EVENT_NAME: 'pull_request_target' });
  expect([exitCode, ...brief(report.plugins[0].findings)]).toEqual([
    1,
    'error eval.blocked evals/e.yaml:1',
    'warning run.incomplete oz0-plugin.yaml:4',
    'warning server.skipped oz0-plugin.yaml:4',
  ]);
  expect([repo.server.logged('start'), repo.has('built')]).toEqual([[], false]);
});

test('with no sandbox, init writes the listing and the workflow, calls nothing, and says how to begin an eval', async () => {
  const annotations = { readOnlyHint: true };
  const inputSchema = { type: 'object', properties: { table: { type: 'string' } }, required: ['table'] };
  const db = scripted({
    tools: [
      { name: 'columns', inputSchema, annotations },
      { name: 'tables', annotations },
    ],
  });
  const repo = project({ 'plugin-gate.yaml': { servers: { db } } });
  const [listing, said] = (await repo.run(['init'])).stdout.split('\n');
  const command = 'call db.tables --save first --plugin-sandbox off';
  expect([listing, db.logged('call')]).toEqual(['Wrote tools.listing.json.', []]);
  expect(said).toContain(`so no function was called. To write one, run: plugin-gate ${command}`);
  const [, step] = parse(repo.read('.github/workflows/plugin-gate.yml')).jobs.gate.steps;
  expect((await repo.run(command.split(' '))).exitCode).toBe(0);
  repo.commit();
  expect((await runAction(repo, { ...step.with, base: 'HEAD' })).outputs).toMatchObject({
    ok: 'true',
    'cases-passed': '1',
  });
});

test('init shows what a server said before it ended', async () => {
  const db = { command: 'node', args: ['-e', 'console.error("Missing command."); process.exit(2)'] };
  const { stdout } = await project({ 'plugin-gate.yaml': { servers: { db } } }).run(['init']);
  expect(stdout).toMatch(/\n {2}\| Missing command\.\n {2}fix: .*\nWrote no eval for .*: no function was listed\.\n/);
});
