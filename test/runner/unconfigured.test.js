// Placeholders and init, in the real bubblewrap.

import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runAction } from '../support/action.js';
import { loopback } from '../support/loopback.js';
import { ACCEPTS_LOST_WRITES } from '../support/memory.js';
import { brief, project, referenceServer } from '../support/project.js';
import { OK, packageFiles, program } from '../support/published.js';
import { READS, serverSource, TEXT, takes } from '../support/written-server.js';

const wanting = (before, files, tools = { a: OK }) =>
  project({ ...packageFiles({}, program(tools, { before })), ...files });
const needs = (test, text) => `if (!(${test})) { console.error(${JSON.stringify(text)}); process.exit(1); }`;
const needsVariable = (name) => needs(`process.env.${name}`, `${name} environment variable required`);
const said = ({ findings }) => findings.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`);

test('each variable that stderr names gets a placeholder, contained, and the package is tried with them too', async () => {
  const service = await loopback((_, response) => response.end());
  const before = `${needsVariable('NOTES_API_KEY')} ${needsVariable('NOTES_URL')} new URL(process.env.NOTES_URL); await fetch('${service.url}').catch(() => {});`;
  const result = await wanting(before).report();
  expect(said(result)).toEqual([
    'warning server.guessed: server shop-mcp was started with a guess: placeholders for NOTES_API_KEY, NOTES_URL',
  ]);
  expect(result.findings[0].fix).toContain(
    'NOTES_URL: "${NOTES_URL:-https://placeholder.invalid}" } } } and env: [NOTES_API_KEY, NOTES_URL]',
  );
  expect([result.plugin.smoke[0].outcome, result.plugin.packages[0].outcome, service.asked]).toEqual([
    'answered',
    'passed',
    [],
  ]);
});

test("a server that lists nothing without its documented variables gets them, with no address of the README's", async () => {
  const env = { SHOP_URL: 'https://your-company.example/wiki', SHOP_TOKEN: '<your token>', MCP_TRANSPORT: 'http' };
  const readme = `\`\`\`json\n${JSON.stringify({ mcpServers: { shop: { command: 'npx', args: ['shop-mcp'], env } } })}\n\`\`\`\n`;
  const repo = wanting(
    '',
    { 'README.md': readme },
    { a: `throw new Error([process.env.SHOP_URL, process.env.MCP_TRANSPORT].join());` },
  );
  repo.edit('server.mjs', '({ tools: ', '({ tools: !process.env.SHOP_TOKEN ? [] : ');
  const { findings, plugin } = await repo.report(['check', '--skip', 'package']);
  expect([findings.map(({ rule }) => rule), plugin.smoke[0].reason]).toEqual([
    ['server.guessed'],
    'https://placeholder.invalid/wiki,',
  ]);
});

test('a file that is offered in place of a key gets no placeholder', async () => {
  const before = needs('process.env.SHOP_KEY && !process.env.SHOP_KEY_FILE', 'Set SHOP_KEY or SHOP_KEY_FILE: required');
  expect(said(await wanting(before).report(['check', '--skip', 'package']))).toEqual([
    'warning server.guessed: server shop-mcp was started with a guess: a placeholder for SHOP_KEY',
  ]);
});

test('a server that wants a folder gets its own home', async () => {
  const repo = wanting(
    needs('process.argv[2] && fs.statSync(process.argv[2]).isDirectory()', 'Usage: shop <directory>'),
  );
  expect(said(await repo.report())).toEqual([
    'warning server.guessed: server shop-mcp was started with a guess: the argument ${HOME}',
  ]);
});

test('a guess that fails is not started, which is a gap', async () => {
  const result = await wanting(`${needsVariable('NOTES_API_KEY')} throw new Error('the key was rejected');`).report();
  expect([result.exitCode, ...said(result)]).toEqual([
    1,
    'error run.incomplete: server shop-mcp did not start',
    'warning server.skipped: server shop-mcp was not started: it needs NOTES_API_KEY',
  ]);
  expect(result.findings[1].detail).toContain('the key was rejected');
});

const gateStep = (repo) => parse(repo.read('.github/workflows/plugin-gate.yml')).jobs.gate.steps.at(-1);

test('init writes a listing, evals and a workflow that pass today, and overwrites nothing', async () => {
  const memory = { command: 'node', args: [referenceServer('memory')], env: { MEMORY_FILE_PATH: '${HOME}/m.jsonl' } };
  const repo = project({ 'plugin-gate.yaml': { servers: { memory }, ...ACCEPTS_LOST_WRITES } }).commit();
  const files = [
    'tools.listing.json',
    'evals/first.yaml',
    'evals/snapshots/first/answers.yaml',
    'evals/open_nodes.yaml',
    'evals/snapshots/open_nodes/test.yaml',
    'evals/search_nodes.yaml',
    'evals/snapshots/search_nodes/test.yaml',
    '.github/workflows/plugin-gate.yml',
  ];
  expect((await repo.run(['init', '--action', 'acme/plugin-gate@v1'])).stdout).toBe(
    files.map((file) => `Wrote ${file}.`).join('\n'),
  );
  const step = gateStep(repo);
  expect(step).toEqual({
    uses: 'acme/plugin-gate@v1',
    with: { 'tool-tokens': 1200, 'max-token-increase': 500, 'fail-on-breaking': true },
  });
  // The pull request that adds them has a base with no listing.
  expect((await runAction(repo, { ...step.with, base: 'HEAD' })).outputs).toMatchObject({
    ok: 'true',
    warnings: '0',
    'cases-passed': '3',
  });
  repo.write(Object.fromEntries(files.map((file) => [file, '# mine'])));
  await repo.run(['init']);
  expect(files.map(repo.read)).toEqual(files.map(() => '# mine'));
});

test('init --command writes what it worked out, and calls only what reads, contained', async () => {
  const service = await loopback((_, response) => response.end('a page'));
  const tools = {
    get_note: { inputSchema: takes({ id: TEXT }), code: OK, annotations: READS },
    list_notes: { code: `fs.writeFileSync('touched', ''); return '[]';`, annotations: READS },
    get_page: { code: `return (await fetch('${service.url}')).text();`, annotations: READS },
    delete_note: `process.exit(1);`,
  };
  const repo = project({ 'server.mjs': serverSource(tools, { before: needsVariable('NOTES_API_KEY') }) });
  await repo.run(['init', '--command', 'node server.mjs']);
  expect(parse(repo.read('plugin-gate.yaml'))).toEqual({
    servers: {
      main: {
        command: 'node',
        args: ['server.mjs'],
        env: { NOTES_API_KEY: '${NOTES_API_KEY:-plugin-gate-placeholder}' },
      },
    },
    env: ['NOTES_API_KEY'],
  });
  expect(['first', 'get_note'].map((name) => parse(repo.read(`evals/${name}.yaml`)).tool)).toEqual([
    'main.list_notes',
    'main.get_note',
  ]);
  expect([repo.has('evals/get_page.yaml'), repo.has('touched'), service.asked]).toEqual([false, false, []]);
  const { exitCode, findings } = await repo.report(['check', '--skip', 'smoke']);
  expect([exitCode, findings.map(({ rule }) => rule)]).toEqual([0, []]);
});

test("init's workflow fails a breaking change, until that change accepts it", async () => {
  const repo = project({ 'server.mjs': serverSource({ a: OK, b: OK }) });
  await repo.run(['init', '--command', 'node server.mjs']);
  const change = async (tools) => {
    repo.write({ 'server.mjs': serverSource(tools) });
    const { report } = await runAction(repo, { ...gateStep(repo).with, base: 'HEAD' });
    return brief(report.plugins[0].findings.filter(({ severity }) => severity === 'error')).map(
      (line) => line.split(' ')[1],
    );
  };
  repo.commit();
  const stricter = (required) => ({ a: OK, b: { code: OK, inputSchema: takes(required) } });
  expect(await change(stricter({ id: TEXT }))).toEqual(['change.breaking']);
  repo.write({ 'plugin-gate.yaml': `${repo.read('plugin-gate.yaml')}accept_breaking: [main.b]\n` });
  expect(await change(stricter({ id: TEXT }))).toEqual([]);
  await repo.run(['test']);
  repo.commit();
  expect(await change(stricter({ id: TEXT, key: TEXT }))).toEqual(['change.breaking']);
});
