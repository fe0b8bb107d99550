// Git refuses a repository that another user owns, as a container job's workspace is, because its settings can name
// programs to run. The gate names such a repository outright, which git accepts, and takes those settings away.

import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { orUndefined } from '../util/errors.ts';
import { upFrom } from '../util/files.ts';

/** The settings that name a program for the commands that the gate uses, each with a value that names none. */
const PROGRAMS: [key: RegExp, harmless: string][] = [
  [/^filter\..+\.(clean|smudge|process)$/s, ''],
  [/^filter\..+\.required$/s, 'false'],
  [/^credential\.(.+\.)?helper$/s, ''],
  [/^core\.askpass$/, ''],
  [/^core\.alternaterefscommand$/, 'true'],
  [/^core\.sshcommand$/, 'ssh'],
];

const byFolder = new Map<string, NodeJS.ProcessEnv>();

/** What git's environment needs in `cwd`. Nothing, in a repository of the user's own. */
export function trustFor(cwd: string): NodeJS.ProcessEnv {
  const root = upFrom(resolve(cwd)).find((folder) => ownerOf(join(folder, '.git')) !== undefined);
  const user = process.geteuid?.();
  if (root === undefined || user === undefined) return {};
  if (ownerOf(root) === user && ownerOf(join(root, '.git')) === user) return {};
  const env = byFolder.get(root) ?? withoutPrograms(root);
  byFolder.set(root, env);
  return env;
}

function ownerOf(path: string): number | undefined {
  return orUndefined(() => statSync(path).uid);
}

function withoutPrograms(root: string): NodeJS.ProcessEnv {
  // Unlike safe.directory, this also works with a git before 2.38, which takes that setting only from a file.
  const env: NodeJS.ProcessEnv = { GIT_DIR: join(root, '.git'), GIT_WORK_TREE: root };
  const keys = ownSettings(root, env);
  if (!keys) return {};
  let count = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  for (const key of keys) {
    const harmless = PROGRAMS.find(([pattern]) => pattern.test(key))?.[1];
    if (harmless === undefined) continue;
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count}`] = harmless;
    count++;
  }
  // Of this setting the first value counts, so it cannot be overridden. HTTP has no use for it.
  const namesUploader = keys.some((key) => key.endsWith('.uploadpack'));
  const protocols = namesUploader ? 'https:http' : 'https:http:ssh:file';
  return { ...env, GIT_CONFIG_COUNT: String(count), GIT_ALLOW_PROTOCOL: protocols };
}

/** The keys that the repository sets. Undefined where git cannot say, or is too old to take settings from variables. */
function ownSettings(root: string, env: NodeJS.ProcessEnv): string[] | undefined {
  const probe = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'plugin-gate.probe', GIT_CONFIG_VALUE_0: '' };
  try {
    const output = execFileSync('git', ['config', '--list', '--name-only', '--show-scope', '-z'], {
      cwd: root,
      env: { ...process.env, ...env, ...probe },
      encoding: 'utf8',
      stdio: 'pipe',
    });
    const rows = [...output.matchAll(/([^\0]*)\0([^\0]*)\0/gy)];
    if (!rows.some(([, scope]) => scope === 'command')) return undefined;
    return rows.flatMap(([, scope, key = '']) => (scope === 'local' || scope === 'worktree' ? key : []));
  } catch {
    return undefined;
  }
}
