// Takes from a guard, one at a time, the programs that it uses and that many machines lack.
import { existsSync, mkdtempSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { namesIn } from '../../../source/read.ts';
import { scratchDir } from '../../../system/cleanup.ts';
import { found, hasBlocked, type Trial, type Tried, tryOn } from '../trial.ts';
import type { Verdict } from '../verdict.ts';

/** A new macOS, a slim Linux image or Git for Windows comes without one or another of these. */
const TOOLS = ['jq', 'yq', 'rg', 'gawk', 'timeout', 'flock', 'tac', 'sha256sum', 'md5sum'];
const RUNTIMES = ['node', 'python3', 'python', 'bun', 'deno', 'uv', 'ruby', 'perl'];
const NOT_FOUND = 127;

/** In `blocked` it blocked a call, and `code` is its text. */
export async function tryWithoutPrograms(trial: Trial, blocked: Tried, code: string): Promise<Verdict | undefined> {
  const words = new Set(code.split(/[^\w-]+/));
  const used = [...TOOLS, ...RUNTIMES].filter((name) => words.has(name) && !trial.installed.lacksProgram(name));
  for (const program of used) {
    const tried = await tryWithout(trial, blocked, program);
    if (tried.run.timedOut || hasBlocked(tried) || isOpenAboutIt(tried, program)) continue;
    // Some guards block a call only the first time.
    if (!hasBlocked(await tryOn(trial, blocked.sample))) return undefined;
    const what = `lets a call through that it otherwise blocks, on a machine without ${program}`;
    const fix = `test for it with command -v ${program}, and if it is missing block the call or ask the user`;
    return found(trial, tried, 'hook.fails-open', what, fix, { condition: `with no ${program} on PATH` });
  }
  return undefined;
}

/** It tells its user that it is not guarding. No hook can do more about its own runtime than to fail. */
function isOpenAboutIt({ run, answer }: Tried, program: string): boolean {
  if (run.exitCode === NOT_FOUND) return RUNTIMES.includes(program);
  return answer.hasFailed ? !/not found|ENOENT|No such file/.test(run.stderr) : answer.text.trim() !== '';
}

async function tryWithout(trial: Trial, { sample }: Tried, program: string): Promise<Tried> {
  const scratch = scratchDir();
  const hideIn = (dir: string) => (existsSync(join(dir, program)) ? linkOthers(dir, program, scratch.path) : dir);
  const changePath = (path: string) => path.split(delimiter).map(hideIn).join(delimiter);
  try {
    return await tryOn(trial, sample, { changePath, folder: scratch.path });
  } finally {
    scratch.remove();
  }
}

/** Makes a folder in `parent` with a link to each other program of `dir`. */
function linkOthers(dir: string, program: string, parent: string): string {
  const links = mkdtempSync(join(parent, 'path-'));
  for (const name of namesIn(dir)) if (name !== program) symlinkSync(join(dir, name), join(links, name));
  return links;
}
