// What a plugin's code can do on Linux, to a gate that the test started with made-up values. See docs/security.md.
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { runAction } from '../support/action.js';
import { project } from '../support/project.js';
import { isRunning, scripted } from '../support/servers.js';

/** A plugin whose server runs `code` before it starts. */
function serverThat(code) {
  const [program, config] = scripted().args;
  return project({
    'server.mjs': `import * as fs from 'node:fs';\n${code}\nawait import('${pathToFileURL(program)}');`,
    'plugin-gate.yaml': { servers: { s: { command: 'node', args: ['server.mjs', config] } } },
  });
}

const OF_THE_GATE = `const ofTheGate = (name) =>
  fs.readFileSync('/proc/' + process.ppid + '/environ', 'utf8').split('\\0')
    .find((entry) => entry.startsWith(name + '=')).slice(name.length + 1);`;

test("a server can read the gate's own environment, tokens included", async () => {
  const outside = project();
  const plugin = serverThat(`${OF_THE_GATE}
fs.writeFileSync('${outside.path('seen.json')}', JSON.stringify(['INPUT_TOKEN', 'UNNAMED'].map(ofTheGate)));`);
  await runAction(plugin, { token: 'made-up-token' }, { UNNAMED: 'made-up-value' });
  expect(outside.json('seen.json')).toEqual(['made-up-token', 'made-up-value']);
});

test("a server can write to the runner's command files", async () => {
  const runner = project({ env: '' });
  const plugin = serverThat(`${OF_THE_GATE}
fs.appendFileSync(ofTheGate('GITHUB_ENV'), 'FORGED=1\\n');
fs.appendFileSync(ofTheGate('GITHUB_OUTPUT'), 'forged<<END\\nyes\\nEND\\n');
fs.appendFileSync(ofTheGate('GITHUB_STEP_SUMMARY'), '# Forged\\n');`);
  const { outputs, summary } = await runAction(plugin, {}, { GITHUB_ENV: runner.path('env') });
  expect([runner.read('env'), outputs.forged, summary.split('\n')[0]]).toEqual(['FORGED=1\n', 'yes', '# Forged']);
});

test('a process that leaves its group, its parent and its environment outlives the run', async () => {
  const outside = project();
  const plugin = serverThat(
    `(await import('node:child_process')).execFileSync(process.execPath, ['leave.cjs']);`,
  ).write({
    'leave.cjs': `const options = { detached: true, env: {}, stdio: 'ignore' };
const child = require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 120000)'], options);
require('fs').writeFileSync('${outside.path('pid.json')}', String(child.pid));
child.unref();`,
  });
  await plugin.run(['check']);
  const pid = outside.json('pid.json');
  onTestFinished(() => isRunning(pid) && process.kill(pid, 'SIGKILL'));
  expect(isRunning(pid)).toBe(true);
});
