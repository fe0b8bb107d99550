// What a release wrote must open in every later one, and what a later one wrote must be refused by name.
import sqlite from 'node-sqlite3-wasm';
import { describe, expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { lastingFacts, readStored, stored, withoutLaterStages } from '../support/stored.js';

const IN_PLUGIN = { cwd: 'plugin' };
const UPGRADE = 'upgrade plugin-gate to the version that wrote it';
const tooNew = (format) => `is in ${format}, which is too new for plugin-gate [\\d.]+`;

describe('version 1', () => {
  test('of the listing, the amplification, the coverage, a cassette and steps is current for a release', async () => {
    const { findings, plugin } = await stored().report(['check', '--release', '--tag', 'v1.0.0'], IN_PLUGIN);
    expect(findings).toEqual([]);
    expect(plugin.evals.map(({ name, passed }) => [name, passed])).toEqual([
      ['clerk', 1],
      ['flow', 1],
    ]);
  });

  test('of the listing, the amplification and the coverage is read by lint and as a base', async () => {
    const repo = stored().commit();
    const linted = await repo.report(['lint', 'plugin']);
    expect(linted.plugin.tools.functions.map(({ name }) => name)).toEqual(['stored_shop.refund', 'stored_shop.lookup']);
    expect(linted.plugin.probe).toMatchObject([{ function: 'stored_shop.lookup', multiplier: 1 }]);
    const { plugin } = await repo.report(['check', 'plugin', '--base', 'HEAD']);
    expect(plugin.change).toMatchObject({ tokens: { before: 61, after: 61 }, coverage: { before: 100, after: 100 } });
  });

  test('of the report is verified, and has no field that a report of today lacks', async () => {
    const copy = stored();
    expect(await copy.run(['verify', '../report.json'], IN_PLUGIN)).toMatchObject({ exitCode: 0, stderr: '' });
    const { report } = await copy.report(['check'], IN_PLUGIN);
    expect(withoutLaterStages(report)).toMatchObject(lastingFacts(copy.read('report.json')));
  });

  test("of the shards' reports merges into the stored report", async () => {
    const copy = stored();
    expect((await copy.report(['merge', 'shards'])).report).toMatchObject(lastingFacts(copy.read('report.json')));
  });

  test.each(['traces/traces.db', 'traces/clerk/refunds'])('of %s is read as a recording', async (path) => {
    const { calls, unreadable } = JSON.parse((await stored().run(['trace', 'show', path, '--json'])).stdout);
    expect(unreadable).toBe(0);
    expect(calls).toMatchObject([
      { name: 'stored_shop.lookup', input: { id: '17' }, ok: true, result: '{"total":80}' },
      { name: 'stored_shop.refund', input: { id: '17' }, ok: true, result: 'refunded' },
    ]);
  });
});

describe('version 1, with the fields and files that were added to it', () => {
  const extended = () => stored('v1-extended');

  test("of the listing, the evals and an API's answers is current for a release", async () => {
    const { findings, plugin } = await extended().report(['test', 'plugin', '--release', '--tag', 'v1.0.0']);
    // These tests have no sandbox, so the hook does not run.
    const expected = [
      'error run.incomplete plugin/.claude-plugin/plugin.json:1',
      'warning eval.case plugin/evals/session.yaml:5',
    ];
    expect(brief(findings)).toEqual(expected);
    expect(plugin.evals.map(({ name, passed }) => `${name} ${passed}`)).toEqual(['api 1', 'guard 1', 'session 1']);
    expect(plugin.written).toEqual([]);
  });

  test('of the listing is read as a base, with its instructions, prompts and resources', async () => {
    const repo = extended().commit();
    for (const text of ['Keep notes short', 'Greets', 'What this is', 'One note'])
      repo.edit('plugin/server.mjs', text, 'Other words');
    const { plugin } = await repo.report(['check', 'plugin', '--base', 'HEAD', '--eval', 'api']);
    expect(plugin.change.edited.map(({ name, before }) => `${name}: ${before}`)).toEqual([
      'instructions of notes: Keep notes short.',
      'prompt notes.greet: Greets.',
      'resource notes.notes://about: What this is.',
      'template notes.notes://note/{id}: One note.',
    ]);
  });

  test('of the report is verified, until one of its inputs changes', async () => {
    const repo = extended().commit();
    expect(await repo.run(['verify', 'report.json', 'plugin'])).toMatchObject({ exitCode: 0, stderr: '' });
    const refused = await repo.edit('plugin-gate.yaml', '2m', '3m').run(['verify', 'report.json', 'plugin']);
    expect(refused).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('plugin-gate.yaml') });
  });

  test("of the shards' reports merges into the stored report", async () => {
    const copy = extended();
    expect((await copy.report(['merge', 'shards'])).report).toMatchObject(lastingFacts(copy.read('report.json')));
  });
});

describe('what release 1.1 wrote', () => {
  test("of its settings, its generated files and an API's answers is current", async () => {
    const { findings, plugin } = await stored('v1.1/plugin').report(['test', '--coverage']);
    expect(findings).toEqual([]);
    expect(plugin).toMatchObject({ complete: true, written: [], evals: [{ name: 'api', passed: 1, total: 1 }] });
  });

  test('of the report is verified, and today measures the same', async () => {
    const repo = stored('v1.1/plugin').commit();
    const written = readStored('v1.1/report.json');
    const elsewhere = project({ 'report.json': written });
    expect(await repo.run(['verify', elsewhere.path('report.json')])).toMatchObject({ exitCode: 0, stderr: '' });
    const [{ ok, digest, findings, tools, evals, coverage }] = lastingFacts(written).plugins;
    expect((await repo.report(['check'])).plugin).toMatchObject({ ok, digest, findings, tools, evals, coverage });
  });
});

test.each([
  ['v1', { title: 'refunds', verdict: 'passed', failures: [] }],
  [
    'v1-extended',
    {
      title: 'fails-twice',
      verdict: 'failed',
      about: expect.stringContaining('edit.jsonl'),
      failures: [{ expected: 'a call of Bash' }, { expected: 'no call of Edit', callCount: 1 }],
    },
  ],
])('the traces.db of %s gives the page of its last case', async (folder, expected) => {
  const copy = stored(folder);
  await copy.run(['trace', 'view', 'traces', '--out', 'page.html']);
  const pages = copy.read('page.html').match(/(?<=id="case-\d">)\{.*\}/g);
  expect(JSON.parse(pages.at(-1))).toMatchObject(expected);
});

describe('a newer version', () => {
  const raise = (file, kind) => stored().edit(file, `plugin-gate.${kind}.v1`, `plugin-gate.${kind}.v12`);

  test.each([
    ['listing', 'tools.listing.json'],
    ['amplification', 'tools.amplification.json'],
    ['coverage', 'evals/coverage.json'],
  ])('of the %s is named and kept, and stops a release', async (kind, file) => {
    const copy = raise(`plugin/${file}`, kind);
    const before = copy.read(`plugin/${file}`);
    for (const [args, severity] of [
      [['test', '--coverage'], 'warning'],
      [['check', '--release', '--tag', 'v1.0.0'], 'error'],
    ]) {
      const { findings } = await copy.report(args, IN_PLUGIN);
      expect(brief(findings), args.join(' ')).toEqual([`${severity} generated.foreign ${file}:1`]);
      expect(findings[0].message).toMatch(new RegExp(tooNew(`the format plugin-gate.${kind}.v12`)));
      expect(findings[0].fix).toBe(UPGRADE);
    }
    expect(copy.read(`plugin/${file}`)).toBe(before);
  });

  test.each([
    ['cassette', 'plugin/evals/cassettes/clerk/refunds.jsonl', ['--eval', 'clerk', '--record']],
    ['steps', 'plugin/evals/steps/flow/replies.json', ['--eval', 'flow', '--record-steps']],
  ])('of the %s fails its case, and is not recorded over', async (kind, file, recording) => {
    const copy = raise(file, kind);
    const before = copy.read(file);
    for (const args of [['check'], ['test', ...recording]]) {
      const { exitCode, findings } = await copy.report(args, IN_PLUGIN);
      const message = expect.stringMatching(tooNew(`the format plugin-gate.${kind}.v12`));
      expect(exitCode).toBe(1);
      expect(findings).toContainEqual(expect.objectContaining({ rule: 'recording.unreadable', message, fix: UPGRADE }));
    }
    expect(copy.read(file)).toBe(before);
  });

  const refusal = (name, format) => ({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^error: ${name} ${tooNew(format)}[.:] ${UPGRADE}\\.$`, 'i')),
  });

  test.each([
    ['report.json', 'report', ['verify', 'report.json', 'plugin'], 'report.json'],
    ['shards/2.json', 'report', ['merge', 'shards'], 'shards/2.json'],
    ['traces/clerk/refunds/llm-turn-2.log.yaml', 'turn', ['trace', 'show', 'traces/clerk/refunds'], '\\S+/refunds'],
  ])('of %s is exit 2', async (file, kind, args, name) => {
    expect(await raise(file, kind).run(args)).toMatchObject(refusal(name, `the format plugin-gate.${kind}.v12`));
  });

  test('of the trace database is exit 2', async () => {
    const copy = stored();
    const database = new sqlite.Database(copy.path('traces/traces.db'));
    database.exec('PRAGMA user_version = 2');
    database.close();
    const shown = await copy.run(['trace', 'show', 'traces/traces.db']);
    expect(shown).toMatchObject(refusal('traces/traces.db', 'version 2 of traces.db'));
  });
});
