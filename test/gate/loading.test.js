// A run pays only for what it uses. The build says which modules a chunk holds, and Node.js which chunks were loaded.
import { basename } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { bundle } from '../../scripts/build.mjs';
import { runAction } from '../support/action.js';
import { project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const COSTLY = {
  'our MCP client': '/src/servers/mcp/',
  "the MCP SDK's schemas": '/node_modules/@modelcontextprotocol/core/',
  "the MCP SDK's client": '/node_modules/@modelcontextprotocol/client/',
  'the cache client': '/node_modules/@actions/cache/',
  Octokit: '/node_modules/@octokit/',
  "Anthropic's SDK": '/node_modules/@anthropic-ai/',
  "OpenAI's SDK": '/node_modules/openai/',
  undici: '/node_modules/undici/',
};

let chunks;
beforeAll(async () => {
  ({ chunks } = await bundle());
});

function costlyIn(someChunks) {
  const modules = someChunks.flatMap(({ moduleIds }) => moduleIds).map((id) => id.replaceAll('\\', '/'));
  return Object.keys(COSTLY).filter((name) => modules.some((id) => id.includes(COSTLY[name])));
}

/** Calls `run` with a plugin that has a server, a skill and an eval, and an environment that notes what is loaded. */
async function costlyLoadedBy(run) {
  const hook = project({
    'hook.cjs': `process.on('exit', () =>
      require('node:fs').writeFileSync(__dirname + '/loaded.json', JSON.stringify(Object.keys(require.cache))));`,
  });
  const plugin = project({
    'plugin-gate.yaml': { servers: { s: scripted() } },
    'skills/add/SKILL.md': '---\nname: add\ndescription: Adds a note.\n---\n',
    'evals/tool.yaml': { tool: 's.echo', cases: [{ name: 'answers' }] },
  });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(hook.path('hook.cjs'))}` };
  expect(await run(plugin, env)).toMatchObject({ exitCode: 0 });
  const loaded = hook.json('loaded.json').map((file) => basename(file));
  return costlyIn(chunks.filter(({ fileName }) => loaded.includes(fileName)));
}

test('each of the costly parts is in the bundle, where these tests look for it', () => {
  expect(costlyIn(chunks)).toEqual(Object.keys(COSTLY));
});

test('lint loads no MCP client, cache client, Octokit or model SDK', async () => {
  expect(await costlyLoadedBy((plugin, env) => plugin.run(['lint'], { env }))).toEqual([]);
});

const FOR_STDIO = ['our MCP client', "the MCP SDK's schemas"];

test('check of a stdio server loads only our own MCP client and the schemas', async () => {
  expect(await costlyLoadedBy((plugin, env) => plugin.run(['check'], { env }))).toEqual(FOR_STDIO);
});

test('so does the action, where it has no cache and nothing to post', async () => {
  const run = (plugin, env) => runAction(plugin, { cache: false }, env);
  expect(await costlyLoadedBy(run)).toEqual(FOR_STDIO);
});
