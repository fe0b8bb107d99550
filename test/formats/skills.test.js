import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const schema = (file) => `https://agent-plugins.org/schemas/1.0.0/${file}.schema.json`;
const PORTABLE = { $schema: schema('plugin'), name: 'demo' };
const BARE = 'No frontmatter.\n';

/** The scripted server behind a file that notes how it was started, with an eval that calls it. */
function noting() {
  const { args } = scripted();
  return {
    'bin/server.mjs': `import { writeFileSync } from 'node:fs';
      import { pathToFileURL } from 'node:url';
      const seen = { args: process.argv.slice(2), cwd: process.cwd(), env: process.env };
      writeFileSync(new URL('seen.json', import.meta.url), JSON.stringify(seen));
      process.argv[2] = ${JSON.stringify(args[1])};
      await import(pathToFileURL(${JSON.stringify(args[0])}));`,
    'evals/echo.yaml': {
      tool: 'one.echo',
      cases: [{ name: 'echoes', input: { a: 'hi' }, expect: { contains: ['hi'] } }],
    },
  };
}

test('skill folders outside any plugin make one plugin with their siblings', async () => {
  const repo = project({
    'skills/a/SKILL.md': BARE,
    'skills/a/samples/x/SKILL.md': BARE,
    'skills/b/SKILL.md': BARE,
    'fixtures/x/SKILL.md': BARE,
    '.claude/skills/c/SKILL.md': BARE,
    '.claude-plugin/marketplace.json': { name: 'shop', description: 'Ours.', owner: { name: 'Demo' }, plugins: [] },
    'demo/.codex-plugin/plugin.json': { name: 'demo' },
    'demo/notes/x/SKILL.md': BARE,
    'demo/.agents/skills/d/SKILL.md': BARE,
  });
  const { report, findings } = await repo.report(['lint']);
  expect(report.plugins.map(({ path, format }) => `${format} ${path}`)).toEqual([
    'claude .',
    'skills .claude/skills',
    'codex demo',
    'skills demo/.agents/skills',
    'skills skills',
  ]);
  expect(brief(findings.filter(({ rule }) => rule.startsWith('skill.')))).toEqual([
    'warning skill.frontmatter .claude/skills/c/SKILL.md:1',
    'error skill.frontmatter demo/.agents/skills/d/SKILL.md:1',
    'error skill.frontmatter skills/a/SKILL.md:1',
    'error skill.frontmatter skills/b/SKILL.md:1',
  ]);

  const one = await repo.report(['lint', 'skills/a']);
  expect(one.report.plugins.map(({ name, path }) => [name, path])).toEqual([['a', 'skills/a']]);
  expect(brief(one.findings)).toEqual(['error skill.frontmatter skills/a/SKILL.md:1']);
});

test("a Codex server starts in its cwd with nothing expanded, and another's is not contacted", async () => {
  const one = {
    command: 'node',
    args: ['./server.mjs', '${HOME}'],
    cwd: 'bin',
    env_vars: ['DEMO_TOKEN', 'DEMO_LEVEL'],
  };
  const plugin = project({
    ...noting(),
    '.codex-plugin/plugin.json': { name: 'demo' },
    '.mcp.json': { one, far: { url: 'http://127.0.0.1:1/mcp' }, off: { command: 'absent', enabled: false } },
  });
  const { exitCode, findings } = await plugin.report(['test']);
  expect(
    findings
      .map(({ rule }) => rule)
      .filter((rule) => !rule.startsWith('probe.'))
      .sort(),
  ).toEqual(['codex.variable', 'server.skipped']);
  expect(exitCode).toBe(0);
  const { args, cwd, env } = plugin.json('bin/seen.json');
  expect({ args, cwd }).toEqual({ args: ['${HOME}'], cwd: plugin.path('bin') });
  expect([env.DEMO_TOKEN, env.DEMO_LEVEL]).toEqual(['plugin-gate-placeholder', undefined]);
});

test('an Agent Plugins server gets its two variables and no others, though its neighbour is invalid', async () => {
  const one = {
    type: 'stdio',
    command: 'node',
    args: ['${PLUGIN_ROOT}/bin/server.mjs', '${PLUGIN_DATA}/db', '${PATH}'],
    env: { WHERE: '${PLUGIN_ROOT}' },
  };
  const plugin = project({
    ...noting(),
    'plugin.json': PORTABLE,
    'mcp.json': { $schema: schema('mcp'), mcpServers: { one, 'a/b': { type: 'stdio', command: 'absent', extra: 1 } } },
  });
  const { findings } = await plugin.report(['test']);
  expect(findings.map(({ rule }) => rule).sort()).toEqual(['agent-plugins.variable', 'field.unknown']);
  const { args, cwd, env } = plugin.json('bin/seen.json');
  expect(args).toEqual([`${env.HOME}/db`, '${PATH}']);
  expect([cwd, env.WHERE, env.PLUGIN_ROOT, env.PLUGIN_DATA]).toEqual([plugin.dir, plugin.dir, plugin.dir, env.HOME]);
});

test("an Agent Plugin's server can start in a folder of its data", async () => {
  const one = { type: 'stdio', command: 'node', args: ['${PLUGIN_ROOT}/bin/server.mjs'], cwd: '${PLUGIN_DATA}/a/b' };
  const plugin = project({
    ...noting(),
    'plugin.json': PORTABLE,
    'mcp.json': { $schema: schema('mcp'), mcpServers: { one } },
  });
  expect((await plugin.report(['test'])).findings).toEqual([]);
  const { cwd, env } = plugin.json('bin/seen.json');
  expect(cwd).toBe(`${env.PLUGIN_DATA}/a/b`);
});

test('links that lead out of an Agent Plugin are refused, and those within it are followed', async () => {
  const repo = project({
    'demo/plugin.json': PORTABLE,
    'demo/mcp.json': { $schema: schema('mcp'), mcpServers: { one: { type: 'stdio', command: 'node', cwd: './data' } } },
    'demo/store/b/SKILL.md': BARE,
    'demo/skills/README.md': '',
    'outside/SKILL.md': BARE,
  });
  symlinkSync(repo.path('outside'), repo.path('demo/skills/a'), 'junction');
  symlinkSync(repo.path('outside'), repo.path('demo/data'), 'junction');
  symlinkSync(repo.path('demo/store/b'), repo.path('demo/skills/b'), 'junction');
  const { findings } = await repo.report(['lint', 'demo']);
  expect(brief(findings).sort()).toEqual([
    'error agent-plugins.link demo/skills/a:1',
    'error agent-plugins.path demo/mcp.json:7',
    'error skill.frontmatter demo/skills/b/SKILL.md:1',
    'warning agent-plugins.link demo/data:1',
    'warning skill.symlink demo/skills/b/SKILL.md:1',
  ]);
});

test('no shape of a manifest crashes a reader or passes', async () => {
  const shapes = [
    'null',
    '[]',
    '"text"',
    '{',
    '{"name":[],"plugins":[null],"mcpServers":{"a":null,"b":{"command":[]}}}',
  ];
  const files = ['.codex-plugin/plugin.json', '.mcp.json', '.agents/plugins/marketplace.json', 'mcp.json'];
  const broken = files.flatMap((file, i) => shapes.map((shape, j) => [`p${i}${j}`, file, shape]));
  const repo = project();
  for (const [dir, file, shape] of broken) {
    repo.write({ [`${dir}/.codex-plugin/plugin.json`]: { name: 'demo' }, [`${dir}/plugin.json`]: PORTABLE });
    repo.write({ [`${dir}/${file}`]: shape });
  }
  const { exitCode, findings } = await repo.report(['lint']);
  const refused = new Set(findings.filter(({ severity }) => severity === 'error').map(({ file }) => file));
  expect([...refused]).toEqual(broken.map(([dir, file]) => `${dir}/${file}`));
  expect(exitCode).toBe(1);
});
