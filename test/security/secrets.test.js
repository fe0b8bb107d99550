import { expect, test } from 'vitest';
import { runAction } from '../support/action.js';
import { loopback } from '../support/loopback.js';
import { project } from '../support/project.js';
import { scripted } from '../support/servers.js';

/** A plugin whose build prints this JavaScript expression and fails. */
const printing = (expression, env = []) =>
  project({
    'print.mjs': `const { env } = process;\nconsole.log(${expression});\nprocess.exit(1);`,
    'plugin-gate.yaml': { servers: { s: scripted() }, build: 'node print.mjs', env },
  });
const printed = ({ report }) => report.plugins[0].findings[0].detail.split('\n').at(-1);

test("a plugin's own file can name any variable of the step, and have it sent to a remote server", async () => {
  const received = new Set();
  const remote = await loopback(({ request }, response) => {
    received.add(request.headers['x-key']);
    response.writeHead(500).end();
  });
  const servers = { s: { url: remote.url, headers: { 'x-key': '${ANTHROPIC_API_KEY}' } } };
  const plugin = project({ 'plugin-gate.yaml': { servers, env: ['ANTHROPIC_API_KEY'] } });
  await runAction(plugin, {}, { ANTHROPIC_API_KEY: 'made-up-key' });
  expect([...received]).toEqual(['made-up-key']);
});

test('a value that the code transforms, or one under four characters, is not hidden', async () => {
  const plugin = printing('env.LONG, env.LONG.toUpperCase(), env.SHORT', ['LONG', 'SHORT']);
  expect(printed(await runAction(plugin, {}, { LONG: 'made-up-value', SHORT: 'abc' }))).toBe('*** MADE-UP-VALUE abc');
});

test("a registry's credentials in variables are hidden in an install's or a build's output", async () => {
  const env = {
    NODE_AUTH_TOKEN: 'made-up-token',
    UV_INDEX_ACME_PASSWORD: 'made-up-password',
    PIP_EXTRA_INDEX_URL: 'https://user:made-up-login@index.invalid/simple',
    npm_config_always_auth: 'true',
  };
  const run = await runAction(printing(Object.keys(env).map((name) => `env.${name}`)), {}, env);
  expect(printed(run)).toBe('*** *** https://***@index.invalid/simple true');
  expect(JSON.stringify(run)).not.toContain('made-up');
});
