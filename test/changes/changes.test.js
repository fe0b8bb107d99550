import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { listingContent } from '../../src/stages/listing/file.ts';
import { runAction } from '../support/action.js';
import { brief, example, project, withoutGaps } from '../support/project.js';
import { scripted } from '../support/servers.js';

const tool = (name, more) => ({
  name,
  description: `Gives the ${name} of a note.`,
  inputSchema: { type: 'object', properties: { id: { type: 'string', description: 'Which note.' } } },
  ...more,
});
const idOf = (repo) => repo.git('rev-parse', 'HEAD').trim();
const rulesOf = (findings) => findings.map(({ rule }) => rule).filter((rule) => rule.startsWith('change.'));
const skill = (name, body = '') => `---\nname: ${name}\ndescription: Explains ${name}. Use when asked.\n---\n${body}\n`;

test('a shallow checkout of a pull request is compared with its base', async () => {
  const server = scripted({ tools: [tool('title', { annotations: { readOnlyHint: true } }), tool('age')] });
  const origin = project({ 'plugin-gate.yaml': { servers: { notes: server } } });
  await origin.run(['test']);
  const base = idOf(origin.commit());
  const same = await origin.report(['check', '--base', 'HEAD', '--max-token-increase', '0']);
  const before = same.plugin.tools.tokens;
  expect([same.exitCode, same.plugin.change.tokens]).toEqual([0, { before, after: before }]);

  const strict = tool('title');
  strict.inputSchema.required = ['id'];
  server.change({ tools: [strict, tool('author'), tool('size')] });
  origin.commit();
  const clone = project({});
  clone.git('clone', '-q', '--depth=1', pathToFileURL(origin.dir).href, '.');
  const event = project({ 'event.json': { pull_request: { number: 1, base: { sha: base } } } });
  const env = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_EVENT_PATH: event.path('event.json') };
  const { exitCode, report, summary } = await runAction(clone, { 'max-token-increase': 5 }, env);

  const [{ change, findings, tools }] = report.plugins;
  expect(change).toEqual({
    base,
    files: 0,
    maxTokenIncrease: 5,
    tokens: { before, after: tools.tokens },
    added: ['notes.author', 'notes.size'],
    removed: ['notes.age'],
    breaking: [{ function: 'notes.title', reasons: ['input id is now required'] }],
    noLongerReadOnly: ['notes.title'],
    nowReadOnly: [],
    edited: [{ name: 'notes.title', what: 'readOnlyHint', before: 'true' }],
    amplification: [],
  });
  expect(rulesOf(findings).sort()).toEqual(['change.breaking', 'change.breaking', 'change.tokens', 'change.writes']);
  expect(exitCode).toBe(1);
  expect(summary).toContain(`| Change: tokens | up from ${before} to ${tools.tokens} (+${tools.tokens - before}) |`);
  expect(summary).toContain('2 added, 1 removed, 1 breaking, 1 no longer read-only');
  expect(summary).toMatch(/ · compared with `[\da-f]{7}` · /);
  expect(summary).toContain('| `notes.title` | input id is now required |');
  expect(clone.git('status', '--porcelain')).toBe('');
});

test('amplification is compared with the committed sizes', async () => {
  const reads = tool('title', { annotations: { readOnlyHint: true, openWorldHint: false } });
  const sizes = (large) => ({
    'tools.amplification.json': {
      schema: 'plugin-gate.amplification.v1',
      functions: [{ server: 'notes', name: 'title', bytes: { small: 10, large, again: [10, 10] } }],
    },
  });
  const repo = project({ 'plugin-gate.yaml': { servers: { notes: scripted({ tools: [reads] }) } }, ...sizes(20) });
  const { stdout } = await repo.commit().write(sizes(50)).run(['lint', '--base', 'HEAD']);
  expect(stdout).toMatch(/Change: amplification +notes\.title up from x2 to x5/);
  const rowAt = async (large) => {
    const summary = project().path('summary.md');
    await repo
      .write(sizes(large))
      .run(['lint', '--base', 'HEAD', '--only-new'], { env: { GITHUB_STEP_SUMMARY: summary } });
    expect(readFileSync(summary, 'utf8')).toContain('\nThis run is partial: it was narrowed by the option only-new.\n');
    return /^\| Change: amplification .*;(\w+) \|$/m.exec(readFileSync(summary, 'utf8'))[1];
  };
  expect([await rowAt(50), await rowAt(500)]).toEqual(['passed', 'warning']);
});

test('a limit does not pass unmeasured, and a base that cannot be fetched gives a pass in part', async () => {
  const settings = { servers: { notes: scripted({ tools: [tool('title')] }) } };
  const repo = project({ 'old/plugin-gate.yaml': settings, 'later/readme.txt': 'Soon.' }).commit();
  repo.write({ 'later/plugin-gate.yaml': settings, 'new/plugin-gate.yaml': settings });
  const limited = await repo.report(['check', '--base', 'HEAD', '--max-token-increase', '999']);
  expect(
    limited.report.plugins.map(({ path, change, findings }) => [path, change.tokens?.before, rulesOf(findings)]),
  ).toEqual([
    ['later', 0, []],
    ['new', 0, []],
    ['old', undefined, ['change.unmeasured']],
  ]);
  repo.git('remote', 'add', 'origin', repo.path('unreachable'));
  const unknown = await repo.report(['lint', 'old', '--base', 'nowhere', '--max-token-increase', '999']);
  expect([unknown.exitCode, unknown.report.complete, unknown.plugin.findings.map(({ rule }) => rule)]).toEqual([
    0,
    false,
    ['run.incomplete'],
  ]);
  const noted = await repo.report(['lint', '--base', 'nowhere', '--changed-only']);
  expect([noted.exitCode, noted.report.complete, noted.report.plugins.length]).toEqual([0, false, 3]);
  expect(noted.plugin.change.unmeasured).toContain('the base is not known (nowhere could not be fetched');
});

test('only-new drops what the base had, on whatever line, and keeps a broken server', async () => {
  const bare = tool('title', { inputSchema: { type: 'object', properties: { id: { type: 'text' } } } });
  const repo = project({
    'a/.claude-plugin/plugin.json': { name: 'a', version: '1.0.0' },
    'a/skills/old/SKILL.md': skill('old', 'See [one](./one.md).'),
    'b/plugin-gate.yaml': { servers: { broken: { command: 'node', args: ['-e', 'process.exit(3)'] } } },
    'c/plugin-gate.yaml': { servers: { notes: scripted({ tools: [bare] }) } },
    'c/tools.listing.json': {
      schema: 'plugin-gate.listing.v1',
      ...listingContent([{ name: 'notes', functions: [bare] }]),
    },
  }).commit();
  repo.write({
    'a/.claude-plugin/plugin.json': { name: 'a', version: '1.1.0' },
    'a/skills/new/SKILL.md': skill('new', 'See [two](./two.md).'),
    'a/skills/old/SKILL.md': skill('old', 'First this.\n\nSee [one](./one.md).'),
  });
  const all = await repo.report(['check', '--only-new']);
  const { findings, plugin, exitCode } = await repo.report(['check', '--only-new', '--base', 'HEAD']);
  expect(all.findings.map(({ file, line }) => `${file}:${line}`).slice(0, 2)).toEqual([
    'a/skills/new/SKILL.md:5',
    'a/skills/old/SKILL.md:7',
  ]);
  expect(withoutGaps(all.report.plugins[2].findings)).toHaveLength(1);
  expect(brief(findings)).toEqual(brief([all.findings[0], all.findings[2]]));
  expect([exitCode, plugin.change.oldFindings, findings.at(-1).rule]).toEqual([1, 1, 'server.start']);
});

test('changed-only takes the changed, their users, and those below changed settings', async () => {
  const plugin = (name, used) => ({
    [`${name}/oz0-plugin.yaml`]: { name, version: '1.0.0', uses: used && [{ name: used, source: `../${used}` }] },
  });
  const repo = project({
    ...plugin('core'),
    ...plugin('middle', 'core'),
    ...plugin('app', 'middle'),
    ...plugin('core-two'),
    'team/plugin-gate.yaml': 'tool_tokens: 100\n',
    'team/one/oz0-plugin.yaml': { name: 'one', version: '1.0.0' },
  }).commit();
  const checked = async () => {
    const { report } = await repo.report(['lint', '--changed-only', '--base', 'HEAD']);
    return report.plugins.map(({ path }) => path);
  };
  repo.write({ 'readme.txt': 'No part of a plugin.' });
  const none = await runAction(repo, { 'changed-only': true, base: 'HEAD' });
  expect([none.exitCode, none.outputs.plugins]).toEqual([0, '0']);
  expect(none.summary).toContain('every gate was skipped');
  repo.write({ 'core/notes.txt': 'New.', 'team/plugin-gate.yaml': 'tool_tokens: 200\n' });
  expect(await checked()).toEqual(['app', 'core', 'middle', 'team/one']);
});

test('coverage is compared with the committed figure', async () => {
  const repo = example('refund-desk');
  const measured = repo.json('evals/coverage.json');
  repo.write({ 'evals/coverage.json': { ...measured, percent: 12.5 } }).commit();
  const { stdout } = await repo.run(['check', '--base', 'HEAD', '--probe', 'off']);
  expect(stdout).toContain(`up from 12.5% to ${measured.percent}%`);
});
