import { describe, expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const SERVER = 'servers:\n  s: { command: node }\n';

test.each([
  [`${SERVER}tool_token: 5`, 'field.unknown', 3, 1, 'rename tool_token to tool_tokens'],
  [`${SERVER}min_coverage: lots`, 'field.type', 3, 15, 'write it as a percentage from 0 to 100'],
  [`${SERVER}fail_on: warn`, 'field.value', 3, 10, 'set it to one of error, warning, never'],
  [`${SERVER}call_timeout: 0s`, 'field.value', 3, 15, 'set call_timeout to 1s'],
  [`${SERVER}rules: { tools.budgt: off }`, 'rule.unknown', 3, 10, 'rename tools.budgt to tools.budget'],
  ['servers:\n  s: { args: [x] }', 'field.missing', 2, 3, 'give it exactly one of the three'],
  ['servers:\n  a.b: { command: node }', 'field.value', 2, 3, 'write it as a name without dots or spaces'],
  ['server:\n  s: { command: node }', 'field.unknown', 1, 1, 'rename server to servers'],
  [`\`\`\`yaml\n${SERVER}\`\`\`\n`, 'file.syntax', 1, 1, 'remove the lines of backticks'],
  [`fail_on:\u00a0never\n${SERVER}`, 'file.syntax', 1, 9, 'replace it with a plain space'],
  ['servers:\n\ts: {}', 'file.syntax', 2, 1, 'indent with spaces, not tabs'],
])('a mistake in plugin-gate.yaml has its place and its fix: %j', async (content, rule, line, column, fix) => {
  const { findings } = await project({ 'plugin-gate.yaml': content }).report(['lint']);
  expect(findings).toMatchObject([{ rule, file: 'plugin-gate.yaml', line, column, fix }]);
});

describe('a file', () => {
  const content = `# Café\n${SERVER}tool_token: 5\n`;

  test.each([
    ['with a BOM', `\ufeff${content}`],
    ['with CRLF', content.replaceAll('\n', '\r\n')],
    ['with CR', content.replaceAll('\n', '\r')],
    ['in UTF-16', Buffer.from(`\ufeff${content}`, 'utf16le')],
    ['in UTF-16BE', Buffer.from(`\ufeff${content}`, 'utf16le').swap16()],
  ])("%s gives the clean file's result", async (_, bytes) => {
    expect(brief((await project({ 'plugin-gate.yml': bytes }).report(['lint'])).findings)).toEqual([
      'error field.unknown plugin-gate.yml:4',
    ]);
  });

  const bomb = Array.from({ length: 12 }, (_, i) => `k${i + 1}: &a${i + 1} { <<: [${Array(9).fill(`*a${i}`)}] }`);
  test.each([
    [Buffer.from(content, 'latin1'), 'the file is not UTF-8: it may be Latin-1 or Windows-1252'],
    [`k0: &a0 { x: 1 }\n${bomb.join('\n')}`, 'its aliases expand to more than 2,000,000 values'],
    [`a: ${'['.repeat(50_000)}${']'.repeat(50_000)}`, 'values are nested more than 100 levels deep'],
    [`# ${'x'.repeat(9_000_000)}`, 'the file is larger than the limit of 8 MiB'],
  ])('is refused with the cause (%#)', async (bytes, message) => {
    expect((await project({ 'plugin-gate.yaml': bytes }).report(['lint'])).findings).toMatchObject([
      { rule: 'file.unreadable', message },
    ]);
  });
});

test('settings come from higher up, then from the plugin, then from flags', async () => {
  const servers = { s: scripted() };
  const repo = project({
    'plugin-gate.yaml': { tool_tokens: 5, ignore: ['old'] },
    'a/plugin-gate.yaml': { servers },
    'b/plugin-gate.yaml': { servers, tool_tokens: 6, rules: { 'tools.budget': 'warning' } },
    'old/plugin-gate.yaml': { servers },
    'test/fixtures/c/plugin-gate.yaml': { servers },
    'ignored/plugin-gate.yaml': { servers },
    '.gitignore': 'ignored\n',
  });
  const budgets = ({ report }) => report.plugins.map(({ path, tools }) => [path, tools.budget]);
  const all = await repo.report();
  expect(budgets(all)).toEqual([
    ['a', 5],
    ['b', 6],
  ]);
  expect(brief(all.findings)).toEqual([
    'error tools.budget plugin-gate.yaml:1',
    'warning tools.budget b/plugin-gate.yaml:7',
  ]);
  expect(budgets(await repo.commit().report(['check', '--tool-tokens', '99']))).toEqual([
    ['a', 99],
    ['b', 99],
  ]);
  expect(budgets(await repo.report(['check'], { cwd: 'a' }))).toEqual([['a', 5]]);
});

test('the digest follows the files that git would track', async () => {
  const repo = project({ 'plugin-gate.yaml': SERVER, 'code.js': 'one', '.gitignore': 'out\n' });
  const digest = async () => (await repo.report(['lint'])).plugin.digest;
  const first = await digest();
  repo.commit().write({ out: 'ignored' });
  expect(await digest()).toBe(first);
  repo.write({ 'code.js': 'two' });
  expect(await digest()).not.toBe(first);
});

test('--command checks a folder with no configuration, and no plugin is exit 2', async () => {
  const folder = project({ 'notes.txt': '' });
  expect(await folder.run(['check'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('No plugin found in this folder.'),
  });
  expect(await folder.run(['check', 'nowhere'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('The path nowhere does not exist.'),
  });
  const { plugin } = await folder.report([
    'check',
    '--command',
    `node ${scripted()
      .args.map((arg) => `"${arg}"`)
      .join(' ')}`,
  ]);
  expect(plugin).toMatchObject({ format: 'mcp', ok: true, tools: { functions: [{ name: 'main.echo' }] } });
});

describe('two packages with one name', () => {
  const files = {
    'js/package.json': { name: 'weather', bin: 'server.mjs', dependencies: { '@modelcontextprotocol/sdk': '1' } },
    'js/server.mjs': '#!/usr/bin/env node\n',
    'py/pyproject.toml':
      '[project]\nname = "weather"\ndependencies = ["mcp"]\n[project.scripts]\nweather = "weather:main"\n',
    'py/weather.py': 'def main(): pass\n',
  };
  const pathsIn = async (more) =>
    (await project({ ...files, ...more }).report(['lint'])).report.plugins.map(({ path }) => path);

  test('are both checked', async () => {
    expect(await pathsIn({})).toEqual(['js', 'py']);
  });

  test('are both checked where one has a manifest that starts it by that name', async () => {
    const published = { registryType: 'npm', identifier: 'weather', version: '1.0.0', transport: { type: 'stdio' } };
    const manifest = { name: 'com.example/weather', version: '1.0.0', description: 'Weather.', packages: [published] };
    expect(await pathsIn({ 'js/server.json': manifest })).toEqual(['js', 'py']);
  });
});
