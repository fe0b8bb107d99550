import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { gate, thousands, times, write } from '../inputs.mjs';

const FILES_FOR_EACH = 200;

export const size = 500;
export const title = (plugins) =>
  `lint ${thousands(plugins)} plugins beside ${thousands(plugins * FILES_FOR_EACH)} other files`;

const plugin = (i) => ({
  [`plugins/p${i}/.claude-plugin/plugin.json`]: JSON.stringify({
    name: `report-${i}`,
    version: '1.0.0',
    description: `Report ${i}`,
    author: { name: 'Bench' },
  }),
  [`plugins/p${i}/skills/report-${i}/SKILL.md`]: `---
name: report-${i}
description: Builds report ${i} from the ledger. Use when the user asks for report ${i}.
---

Add up the ledger.
`,
});

/** A commit of them all, and after it a new version of every tenth plugin. */
export function writeRepository(dir, plugins, hasOtherFiles) {
  for (const files of times(plugins, plugin)) write(dir, files);
  for (let i = 0; hasOtherFiles && i < plugins * FILES_FOR_EACH; i++)
    write(dir, { [`app/part${Math.floor(i / 2000)}/${Math.floor(i / 100)}/file${i}.ts`]: '' });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid', ...args], { cwd: dir });
  git('init', '-q');
  git('add', '.');
  git('commit', '-q', '-m', 'Add the plugins');
  for (let i = 0; i < plugins; i += 10) {
    const [[file, manifest]] = Object.entries(plugin(i));
    write(dir, { [file]: manifest.replace('1.0.0', '1.0.1') });
  }
}

export const passed = (plugins, verdict = 'Passed') => new RegExp(`${verdict}: ${thousands(plugins)} plugins`);
export const passedInPart = (plugins) => passed(plugins, 'Passed in part');

export function ours(dir, plugins) {
  writeRepository(dir, plugins, true);
  return gate(['lint'], passed(plugins));
}

export function peers(dir, plugins, { flags = [], says = passed(plugins) } = {}) {
  const alone = join(dir, '../alone');
  writeRepository(alone, plugins, false);
  return [gate(['lint', alone, ...flags], says, { name: 'the same plugins alone', atMost: 2.5 })];
}
