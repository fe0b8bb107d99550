// The lines of a plugin's own code that ran.
import { count, thousands } from '../util/text.ts';
import type { FileLines, LinesReport } from './report.ts';
import { sum } from './totals.ts';

/** One entry for each file. A line that any of the entries has reached is reached. */
export function joinLines(entries: FileLines[]): FileLines[] {
  const files = new Map<string, { reached: Set<number>; lines: Set<number> }>();
  for (const { file, reached, lines } of entries) {
    const joined = files.get(file) ?? { reached: new Set(), lines: new Set() };
    files.set(file, joined);
    for (const line of reached) joined.reached.add(line);
    for (const line of lines) joined.lines.add(line);
  }
  return Array.from(files, ([file, joined]) => {
    const lines = [...joined.lines].sort((a, b) => a - b);
    return { file, lines, reached: lines.filter((line) => joined.reached.has(line)) };
  });
}

/** Undefined where no line is known. */
export function countLines(files: FileLines[]): LinesReport | undefined {
  const total = sum(files, ({ lines }) => lines.length);
  return total > 0 ? { reached: sum(files, ({ reached }) => reached.length), total } : undefined;
}

/** "610 of 840 lines". */
export const describeLines = ({ reached, total }: LinesReport): string =>
  `${thousands(reached)} of ${count(total, 'line')}`;
