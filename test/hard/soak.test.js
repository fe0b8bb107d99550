import { expect, onTestFinished, test } from 'vitest';
import { soak } from '../../scripts/soak.mjs';
import { IS_LINUX } from '../support/platform.js';
import { cleanEnv, entry, example, project } from '../support/project.js';

// The soak finds processes through /proc.
const onLinux = test.runIf(IS_LINUX);

onLinux('runs of an example give one report, and leave no process or file', async () => {
  const { plugins } = await soak(example('memory-server').dir, 3, { cli: entry('cli')[0], env: cleanEnv() });

  expect(plugins.map(({ ok, evals }) => [ok, evals.map(({ name }) => name)])).toEqual([[true, ['create', 'search']]]);
});

onLinux.each([
  ['a report that changes', 'report.pid = process.pid', /run 2 .*pid/s],
  ['a temporary file', "fs.writeFileSync(process.env.TMPDIR + '/litter', '')", /run 1 .*litter/s],
  ['a file in the plugin', "fs.writeFileSync('litter' + process.pid, '')", /run 2 .*litter/s],
  [
    'a process',
    "const child = require('child_process').spawn('sleep', ['60'], { stdio: 'ignore' }); child.unref(); fs.writeFileSync('pid', String(child.pid))",
    /run 1 .*sleep 60/s,
  ],
])('the soak notices %s', async (_, misdeed, complaint) => {
  const cli = `const fs = require('fs'), report = { durationMs: Math.random() }; ${misdeed}; console.log(JSON.stringify(report));`;
  const standIn = project({ 'cli.cjs': cli });
  onTestFinished(() => standIn.has('pid') && void process.kill(Number(standIn.read('pid'))));

  await expect(soak(standIn.dir, 2, { cli: standIn.path('cli.cjs') })).rejects.toThrow(complaint);
});
