import { execFileSync } from 'node:child_process';

/** Otherwise a repository's own settings could name a program for git to run. */
export const NO_MONITOR = ['-c', 'core.fsmonitor=false'];

/** What git printed. Empty where it is missing, or has no answer. */
export function askGit(cwd: string, ...args: string[]): string {
  try {
    const options = { cwd, encoding: 'utf8', maxBuffer: 1 << 29 } as const;
    return execFileSync('git', [...NO_MONITOR, ...args], { ...options, stdio: ['ignore', 'pipe', 'ignore'] });
  } catch {
    return '';
  }
}
