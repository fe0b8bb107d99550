// The cases that `claude plugin eval` runs. They have a format of their own.
import { dirname, join, sep } from 'node:path';
import type { Plugin } from './plugin.ts';

/** One file of each case. */
export function claudeEvalCases({ parts, dir, files }: Plugin): string[] {
  const part = parts.find(({ format }) => format === 'claude');
  if (!part) return [];
  const folder = join(dir, part.manifest?.at('experimental', 'evals').text ?? 'evals', sep);
  const found = files.filter((file) => file.startsWith(folder) && /[\\/](case\.yaml|prompt\.md)$/.test(file));
  const own = found.filter((file) => !/^(results|mocks)[\\/]/.test(file.slice(folder.length)));
  return [...new Map(own.map((file) => [dirname(file), file])).values()];
}

export const runsClaudeEvals = ({ settings }: Plugin, isLive = false): boolean =>
  isLive && (settings.loadIn?.some((host) => host.startsWith('claude')) ?? false);
