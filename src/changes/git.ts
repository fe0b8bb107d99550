import { execFile } from 'node:child_process';
import { NO_MONITOR } from '../system/git.ts';
import { codeOf } from '../util/errors.ts';
import { excerpt } from '../util/text.ts';

const TIMEOUT = 120_000;

/** What git printed. Where it fails, the error's message is git's own. It never asks for a password. */
export function git(cwd: string, args: string[], { env = {}, input = '' } = {}): Promise<string> {
  const options = {
    cwd,
    env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_LFS_SKIP_SMUDGE: '1', ...env },
    maxBuffer: 1 << 29,
    timeout: TIMEOUT,
  };
  return new Promise((resolve, reject) => {
    const child = execFile('git', [...NO_MONITOR, ...args], options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      if (codeOf(error) === 'ENOENT') return reject(new Error('git is not installed'));
      const said = stderr
        .trim()
        .split('\n', 1)[0]
        ?.replace(/^(fatal|error): /, '');
      reject(new Error(error.killed ? `git ${args[0]} timed out` : excerpt(said || `git ${args[0]} failed`, 150)));
    });
    // A git that ends without reading its input has said why.
    child.stdin?.on('error', () => {}).end(input);
  });
}

/** The paths of an output that `-z` separates. */
export const pathsIn = (output: string): string[] => output.split('\0').filter(Boolean);
