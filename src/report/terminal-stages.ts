import { branchesReached, editText, pointsOf, times, worstProbedFirst } from '../core/measures.ts';
import type { DrillReport, Edited, PluginReport, ProbeReport, Report } from '../core/report.ts';
import { clip, oneLine } from '../util/printable.ts';
import { count, listSome } from '../util/text.ts';
import type { Paint } from './paint.ts';

const WIDEST_POINT = 60;
const MOST_EDITS = 20;

const because = (reason: string | undefined): string => (reason ? `: ${oneLine(reason)}` : '');

export function coverageLines({ coverage }: PluginReport, command: Report['command'], paint: Paint): string[] {
  if (!coverage) return [];
  const { branches, uncalled } = coverage;
  const neverCalled = uncalled.length > 0 ? `; no case called ${oneLine(listSome(uncalled))}` : '';
  // `test` measures it only when asked, and a question gets an answer.
  if (branches.length === 0) return command === 'test' ? [`Coverage: no decision points${neverCalled}`] : [];

  const rows = pointsOf(branches).map(({ kind, point, place, reached, unreached }) => ({
    point: clip(oneLine(`${kind} ${point}`), WIDEST_POINT),
    reached: reached.join(', ') || '-',
    unreached: unreached.join(', ') || '-',
    place: oneLine(place),
  }));
  const titles = { point: 'Decision point', reached: 'Reached', unreached: 'Not reached', place: 'Declared at' };
  const column = (name: keyof typeof titles) => {
    const width = rows.reduce((widest, row) => Math.max(widest, row[name].length), titles[name].length);
    return (row: typeof titles) => row[name].padEnd(width);
  };
  const point = column('point');
  const reached = column('reached');
  const unreached = column('unreached');
  return [
    `Coverage: ${branchesReached(coverage)}${neverCalled}`,
    `  ${paint('dim', [point(titles), reached(titles), unreached(titles), titles.place].join('  '))}`,
    ...rows.map((row) => {
      const missed = paint(row.unreached === '-' ? 'dim' : 'yellow', unreached(row));
      return `  ${point(row)}  ${reached(row)}  ${missed}  ${paint('dim', row.place)}`;
    }),
  ];
}

/** In the form that `oz0` prints them, for scripts that read its output. */
export function probeLines(probe: ProbeReport[]): string[] {
  return worstProbedFirst(probe).map(({ function: name, multiplier, sizes, reason }) => {
    const growth = multiplier === null ? 'not measured' : times(multiplier);
    const bytes = sizes ? ` (small ${sizes.small} B, large ${sizes.large} B, again [${sizes.again.join(' ')}] B)` : '';
    return `probe ${oneLine(name)}: ${growth}${bytes}${because(reason)}`;
  });
}

export function editLines(edited: Edited[]): string[] {
  const lines = edited.slice(0, MOST_EDITS).map((edit) => oneLine(`changed ${edit.name}: ${editText(edit)}`));
  const more = edited.length - lines.length;
  return more > 0 ? [...lines, `and ${count(more, 'more change')}, which the JSON report has`] : lines;
}

export function drillLines(drill: DrillReport[]): string[] {
  return drill.map(({ name, status, writes, reason }) => {
    const seen = writes === null ? '' : ` (${count(writes, 'write')})`;
    return `drill ${oneLine(name)}: ${status}${seen}${because(reason)}`;
  });
}
