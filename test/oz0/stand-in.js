import { chmodSync } from 'node:fs';
import { project } from '../support/project.js';

/** Not oz0: it notes how it was called, then prints, writes and exits as the plugin's stand-in.json says. */
const SOURCE = (log) => `#!/usr/bin/env node
const fs = require('node:fs');
const [, command, dir, ...flags] = process.argv.slice(2);
const call = { command, dir, flags, env: process.env, cwd: process.cwd() };
fs.appendFileSync(${JSON.stringify(log)}, JSON.stringify(call) + '\\n');
const script = JSON.parse(fs.readFileSync(dir + '/stand-in.json', 'utf8'));
const { lines = [], writes = {}, summary, exit = 0 } = script[command] ?? {};
for (const [file, text] of Object.entries(writes)) fs.writeFileSync(dir + '/' + file, text);
if (summary) fs.appendFileSync(process.env.GITHUB_STEP_SUMMARY, summary);
for (const line of lines) console.log(line);
process.exitCode = exit;
`;

export function standIn() {
  const home = project({ 'calls.jsonl': '' });
  home.write({ 'bin/oz0': SOURCE(home.path('calls.jsonl')), 'bin/oz0.cmd': '@node "%~dp0oz0" %*\r\n' });
  chmodSync(home.path('bin/oz0'), 0o755);
  return {
    home,
    file: home.path(process.platform === 'win32' ? 'bin/oz0.cmd' : 'bin/oz0'),
    calls: () => home.read('calls.jsonl').split('\n').filter(Boolean).map(JSON.parse),
  };
}

/** A plugin with a field that only a real oz0 would know. */
export function pluginFiles(script = {}, dir = '.', name = 'shop') {
  return {
    [`${dir}/oz0-plugin.yaml`]: `name: ${name}\nversion: 1.0.0\nfuture_field: 1\ntools:\n  - command: node server.js\n    id: find\n`,
    [`${dir}/stand-in.json`]: script,
  };
}
