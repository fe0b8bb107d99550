// Every way in which the gate runs git.

import { execFile, execFileSync } from 'node:child_process';
import { devNull, tmpdir } from 'node:os';
import { basename, dirname } from 'node:path';
import { codeOf, orUndefined } from '../util/errors.ts';
import { excerpt } from '../util/text.ts';
import { trustFor } from './git-trust.ts';

/** Otherwise a repository's own settings could name a program for git to run. */
const NO_PROGRAMS = ['-c', 'core.fsmonitor=false', '-c', `core.hooksPath=${devNull}`];
const NO_PROMPT = { GIT_TERMINAL_PROMPT: '0' };
const MOST_OUTPUT = 1 << 29;
const TIMEOUT_MS = 120_000;

/** Without its optional locks, a git that only reads does not rewrite the index. */
function environmentFor(cwd: string): NodeJS.ProcessEnv {
  return { ...process.env, ...NO_PROMPT, GIT_OPTIONAL_LOCKS: '0', ...trustFor(cwd) };
}

/** What git printed. Where it fails, the error's message is git's own. It never asks for a password. */
export function git(cwd: string, args: string[], { env = {}, input = '' } = {}): Promise<string> {
  const options = {
    cwd,
    env: { ...environmentFor(cwd), GIT_LFS_SKIP_SMUDGE: '1', ...env },
    maxBuffer: MOST_OUTPUT,
    timeout: TIMEOUT_MS,
  };
  return new Promise((resolve, reject) => {
    const child = execFile('git', [...NO_PROGRAMS, ...args], options, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (codeOf(error) === 'ENOENT') reject(new Error('git is not installed'));
      else if (error.killed) reject(new Error(`git ${args[0]} timed out`));
      else reject(new Error(excerpt(reasonIn(stderr) || `git ${args[0]} failed`, 150)));
    });
    // A git that ends without reading its input has said why.
    child.stdin?.on('error', () => {}).end(input);
  });
}

function reasonIn(stderr: string): string {
  const [firstLine = ''] = stderr.trim().split('\n', 1);
  return firstLine.replace(/^(fatal|error): /, '');
}

/** What git printed, for code that cannot wait. Empty where it is missing or fails, as a search does that finds nothing. */
function gitSync(cwd: string, args: string[], input = ''): string {
  const options = { cwd, input, encoding: 'utf8', stdio: 'pipe', maxBuffer: MOST_OUTPUT } as const;
  return (
    orUndefined(() => execFileSync('git', [...NO_PROGRAMS, ...args], { ...options, env: environmentFor(cwd) })) ?? ''
  );
}

/** What git printed. Empty where it is missing, or has no answer. */
export const askGit = (cwd: string, ...args: string[]): string => gitSync(cwd, args);

/** Those of the absolute paths that git ignores. None, outside a repository. */
export function ignoredByGit(cwd: string, paths: string[]): Set<string> {
  if (paths.length === 0) return new Set();
  return new Set(pathsIn(gitSync(cwd, ['check-ignore', '-z', '--stdin'], paths.join('\0'))));
}

/** False outside a repository. */
export const isTracked = (file: string): boolean =>
  askGit(dirname(file), '--literal-pathspecs', 'ls-files', '--', basename(file)) !== '';

/** Those of the one-line texts that a tracked file of the repository holds. */
export function textsInTrackedFiles(cwd: string, texts: string[]): Set<string> {
  if (texts.length === 0) return new Set();
  const flags = ['-I', '-h', '-o', '-F', '--no-line-number', '--no-column', '--no-color'];
  // They go on its input, since every user of the machine can read a process's arguments.
  const found = gitSync(cwd, ['grep', ...flags, '-f', '-', '--', ':/'], texts.join('\n'));
  return new Set(found === '' ? [] : found.split('\n'));
}

/** Git as an install step, for an address that a plugin names: a step has an empty home, without the user's logins. */
export function gitStep(...args: string[]): { command: string[]; env: Record<string, string> } {
  return { command: ['git', ...args], env: NO_PROMPT };
}

/** The user's `url.*.insteadOf` settings as variables, for a step whose empty home has no .gitconfig. */
export function addressRewrites(): Record<string, string> {
  const listed = askGit(tmpdir(), 'config', '-z', '--get-regexp', '^url\\..*\\.insteadof$');
  const settings = pathsIn(listed).map((entry) => entry.split('\n'));
  const variables = settings.flatMap(([key = '', value = ''], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return settings.length > 0 ? { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(settings.length) } : {};
}

/** The paths of an output that `-z` separates. */
export const pathsIn = (output: string): string[] => output.split('\0').filter(Boolean);
