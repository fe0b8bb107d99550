import { expect, test } from 'vitest';
import { HOOKS, hooksFile, MANIFEST, MARKETPLACE, marketplace, plugin, ROOT_VARIABLE } from '../support/claude.js';
import { brief, project } from '../support/project.js';

const SERVER = `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { existsSync } from 'node:fs';
const { env } = process;
const server = new McpServer({ name: 'notes', version: '1.0.0' });
const facts = {
  startsInPlugin: existsSync('server.mjs'),
  hasRoot: existsSync(env.CLAUDE_PLUGIN_ROOT + '/server.mjs'),
  hasData: existsSync(env.CLAUDE_PLUGIN_DATA),
  args: process.argv.slice(2),
  gotToken: env.TOKEN === 'given-by-the-user',
};
server.registerTool('facts', { description: 'Says how the server was started.' }, () => ({
  content: [{ type: 'text', text: JSON.stringify(facts) }],
}));
await server.connect(new StdioServerTransport());
`;

test("a server starts outside the plugin, with Claude Code's variables and the user's options", async () => {
  const option = (more) => ({ type: 'string', title: 'Title', description: 'Text.', ...more });
  const userConfig = {
    limit: option({ type: 'number', default: 5 }),
    tag: option(),
    token: option({ required: true }),
  };
  const notes = {
    command: 'node',
    args: [`${ROOT_VARIABLE}/server.mjs`, '${user_config.limit}', 'tag=${user_config.tag}', '${MODE:-quiet}'],
    env: { TOKEN: '${user_config.token}' },
  };
  const equals = { startsInPlugin: false, hasRoot: true, hasData: true, args: ['5', 'tag=', 'quiet'], gotToken: true };
  const files = {
    'server.mjs': SERVER,
    'config/servers.json': { mcpServers: { notes } },
    // It borrows this repository's SDK, which no host would install.
    'plugin-gate.yaml': { env: ['CLAUDE_PLUGIN_OPTION_TOKEN'], skip: ['package'] },
    'evals/facts.yaml': { tool: 'notes.facts', cases: [{ name: 'starts', input: {}, expect: { equals } }] },
  };
  const repo = project(plugin({ userConfig, mcpServers: ['./config/servers.json'] }, files)).withPackages();
  const env = { CLAUDE_PLUGIN_OPTION_TOKEN: 'given-by-the-user' };
  const { exitCode, findings, plugin: checked } = await repo.report(['check'], { env });
  expect(brief(findings.filter(({ severity }) => severity === 'error'))).toEqual([]);
  expect(checked.evals.flatMap(({ cases }) => cases.map(({ status }) => status))).toEqual(['passed']);
  expect(exitCode).toBe(0);
});

test("a marketplace's local entries are plugins, and each carries its entry's findings", async () => {
  const entries = [
    { name: 'bare', source: './plugins/bare', tags: 'one' },
    { name: 'far', source: { source: 'npm' } },
  ];
  const repo = project(marketplace(entries, { 'plugins/bare/commands/go.md': 'Go.\n' })).commit();
  const summary = ({ report }) => report.plugins.map(({ name, findings }) => [name, findings.map(({ rule }) => rule)]);
  expect(summary(await repo.report(['lint']))).toEqual([
    ['shelf', ['field.missing']],
    ['bare', ['field.type']],
  ]);
  expect(summary(await repo.report(['lint', 'plugins/bare']))).toEqual([['bare', ['field.type']]]);
});

test("entries that share the marketplace's root are one plugin, with only the skills that they list", async () => {
  const entry = (name) => ({ name, source: './', strict: false, skills: [`./skills/${name}`] });
  const unclosed = '---\nname: x\n';
  const skills = Object.fromEntries(['a', 'b', 'c'].map((name) => [`skills/${name}/SKILL.md`, unclosed]));
  const { report } = await project(marketplace([entry('a'), entry('b')], skills)).report(['lint']);
  const [shelf, ...others] = report.plugins.filter(({ format }) => format === 'claude');
  expect([shelf.name, others]).toEqual(['shelf', []]);
  expect(shelf.findings.map(({ file }) => file)).toEqual(['skills/a/SKILL.md', 'skills/b/SKILL.md']);
});

test("a script's mode and line ends are the ones that git has", async () => {
  const command = `"${ROOT_VARIABLE}/yes.sh"; "${ROOT_VARIABLE}/no.sh"`;
  const files = { [HOOKS]: hooksFile({ command }), 'yes.sh': '#!/bin/sh\n', 'no.sh': '#!/bin/sh\n' };
  const repo = project(plugin({}, files)).commit();
  repo.git('update-index', '--chmod=+x', 'yes.sh');
  const { findings } = await repo.write({ 'yes.sh': '#!/bin/sh\r\n' }).report(['lint']);
  expect(findings.map(({ message }) => message)).toEqual(['the hook runs no.sh, which is not executable in git']);
});

test("a Codex plugin's hooks are checked, and once where Claude Code reads them too", async () => {
  const hooks = hooksFile({ command: 'sh "${PLUGIN_ROOT}/gone.sh"' });
  const { findings } = await project({
    'both/.codex-plugin/plugin.json': { name: 'both' },
    [`both/${MANIFEST}`]: { name: 'both' },
    [`both/${HOOKS}`]: hooks,
    'codex/.codex-plugin/plugin.json': { name: 'codex', hooks: './on.json' },
    'codex/on.json': hooks,
  }).report(['lint']);
  expect(brief(findings.filter(({ rule }) => rule.startsWith('hook.')))).toEqual([
    `error hook.variable both/${HOOKS}:8`,
    `error hook.script-missing both/${HOOKS}:8`,
    `warning hook.windows both/${HOOKS}:8`,
    'error hook.script-missing codex/on.json:8',
    'warning hook.windows codex/on.json:8',
  ]);
});

test('values of any shape give errors, not a crash', async () => {
  const keys = 'name source skills commands agents hooks mcpServers lspServers userConfig channels'.split(' ');
  const files = [null, 7, '', '\0', [null], [[]], { Stop: [null, { hooks: [null] }] }].flatMap((odd, index) => {
    const fields = Object.fromEntries(keys.map((key) => [key, odd]));
    const text = JSON.stringify(odd);
    return [
      [`fields${index}/${MANIFEST}`, fields],
      [
        `entries${index}/${MARKETPLACE}`,
        { metadata: { pluginRoot: odd }, plugins: [odd, fields, { ...fields, source: './' }, { source: 'x' }] },
      ],
      ...[MANIFEST, MARKETPLACE, HOOKS, '.mcp.json'].map((file) => [`files${index}/${file}`, text]),
    ];
  });
  const folders = {
    [`folders/${MANIFEST}`]: { name: 'folders' },
    'folders/.mcp.json/x': '',
    [`folders/${HOOKS}/x`]: '',
  };
  const { exitCode, report } = await project({ ...Object.fromEntries(files), ...folders }).report(['lint']);
  const failing = report.plugins.filter(({ findings }) => findings.some(({ severity }) => severity === 'error'));
  expect([exitCode, failing.length]).toEqual([1, 22]);
});
