import { existsSync } from 'node:fs';
import { join, posix, win32 } from 'node:path';
import type { Problem } from '../../report/problem.ts';
import { namedPath } from '../source/read.ts';
import type { Spot } from '../source/spot.ts';

/** A path as Codex takes it: `./`, then something below `dir`. Undefined, with a problem, for one that it ignores. */
export function codexPath(spot: Spot, dir: string, problems: Problem[], kind: 'file' | 'folder'): string | undefined {
  const written = spot.text;
  if (!written) return undefined;
  const refuse = (why: string, fix: string, edit?: Problem['edit']): undefined => {
    problems.push({
      rule: 'codex.path',
      at: spot.valuePlace,
      message: `Codex ignores ${spot.label}: ${why}`,
      fix,
      edit,
    });
  };
  if (win32.isAbsolute(written) || written.split(/[\\/]/).includes('..'))
    return refuse(`${written} is absolute or has .. in it`, 'move it inside, and give its path from ./');
  if (written === '.' || written === './') return refuse('it names the root itself', `name a ${kind} below the root`);
  if (written.startsWith('./')) return namedPath(spot, dir, problems, kind);
  const value = `./${posix.normalize(written.replaceAll('\\', '/'))}`;
  const edit = existsSync(join(dir, value)) ? ({ kind: 'set', spot, value } as const) : undefined;
  return refuse(`${written} does not start with ./`, `change it to ${value}`, edit);
}

export const asWarning = (problem: Problem): Problem => ({ ...problem, severity: 'warning' });
