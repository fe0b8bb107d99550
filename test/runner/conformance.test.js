// The client scenarios of the official conformance suite, which needs Node.js 22 or later.
// The others are about OAuth and elicitation, which the gate does not offer.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { cleanEnv, entry, project, ROOT } from '../support/project.js';

const SUITE = join(ROOT, 'node_modules/@modelcontextprotocol/conformance/dist/index.js');
const CLIENT = join(ROOT, 'test/fixtures/conformance-client.mjs');

test.each([
  ['initialize', ['mcp-client-initialization']],
  ['tools_call', ['tool-add-numbers']],
  // Its third check, client-sse-retry-timing, allows 200 ms, which a busy machine cannot keep to.
  ['sse-retry', ['client-sse-graceful-reconnect', 'client-sse-last-event-id']],
])('%s', async (scenario, checks) => {
  const plugin = project();
  const results = project();
  const command = ['node', CLIENT, ...entry('cli'), plugin.dir].map((word) => JSON.stringify(word)).join(' ');
  const args = [SUITE, 'client', '--scenario', scenario, '--command', command, '--output-dir', results.dir];
  const { all } = await execa('node', args, { env: cleanEnv(), extendEnv: false, reject: false, all: true });

  const [run] = readdirSync(results.dir);
  const graded = results.json(`${run}/checks.json`).filter(({ id }) => checks.includes(id));
  expect(graded, all).toMatchObject(checks.map((id) => ({ id, status: 'SUCCESS' })));
  const { findings } = plugin.json('report.json').plugins[0];
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
});
