import { existsSync } from 'node:fs';
import { join, posix, win32 } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { namedPath } from '../../../source/read.ts';

/** A path as Codex takes it: `./`, then something below `dir`. Undefined, with a problem, for one that it ignores. */
export function codexPath(
  node: SourceNode,
  dir: string,
  problems: Problem[],
  kind: 'file' | 'folder',
): string | undefined {
  const written = node.text;
  if (!written) return undefined;
  const refuse = (why: string, fix: string, edit?: Problem['edit']): undefined => {
    problems.push({
      rule: 'codex.path',
      at: node.valuePlace,
      message: `Codex ignores ${node.label}: ${why}`,
      fix,
      edit,
    });
  };
  if (win32.isAbsolute(written) || written.split(/[\\/]/).includes('..'))
    return refuse(`${written} is absolute or has .. in it`, 'move it inside, and give its path from ./');
  if (written === '.' || written === './') return refuse('it names the root itself', `name a ${kind} below the root`);
  if (written.startsWith('./')) return namedPath(node, dir, problems, kind);
  const value = `./${posix.normalize(written.replaceAll('\\', '/'))}`;
  const edit = existsSync(join(dir, value)) ? ({ kind: 'set', node, value } as const) : undefined;
  return refuse(`${written} does not start with ./`, `change it to ${value}`, edit);
}

export const asWarning = (problem: Problem): Problem => ({ ...problem, severity: 'warning' });
