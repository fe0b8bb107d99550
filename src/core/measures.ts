// How the probe, the coverage and the drill are put into words, for the terminal and the summary alike.
import { POINT_NAMES } from '../stages/coverage/verdict.ts';
import { count, thousands } from '../util/text.ts';
import type { BranchReport, CoverageReport, DrillReport, ProbeReport } from './report.ts';
import { sum } from './totals.ts';

export const times = (multiplier: number): string => `x${multiplier.toFixed(1)}`;

export function probeOutcome(probe: ProbeReport[]): string {
  const measured = probe.flatMap(({ multiplier }) => multiplier ?? []);
  const all = count(probe.length, 'function');
  if (measured.length === 0) return `${all} not measured`;
  const largest = times(measured.reduce((a, b) => Math.max(a, b)));
  return `up to ${largest} in ${measured.length < probe.length ? `${thousands(measured.length)} of ${all}` : all}`;
}

/** Flagged functions first, the largest growth before the rest, and those not measured last. */
export const worstProbedFirst = (probe: ProbeReport[]): ProbeReport[] =>
  probe.toSorted((a, b) => Number(b.flagged) - Number(a.flagged) || (b.multiplier ?? -1) - (a.multiplier ?? -1));

export const branchesReached = ({ reached, total, percent }: CoverageReport): string =>
  `${thousands(reached)} of ${count(total, 'branch', 'branches')} (${percent}%)`;

export interface DecisionPoint {
  /** Our own words for its kind, which `point` completes. */
  kind: string;
  point: string;
  /** FILE:LINE */
  place: string;
  reached: string[];
  unreached: string[];
}

export function pointsOf(branches: BranchReport[]): DecisionPoint[] {
  const points = new Map<string, DecisionPoint>();
  for (const { file, line, kind, point, branch, reached } of branches) {
    const key = [file, kind, point].join('\0');
    const place = `${file}:${line}`;
    const entry = points.get(key) ?? { kind: POINT_NAMES[kind], point, place, reached: [], unreached: [] };
    entry[reached ? 'reached' : 'unreached'].push(branch);
    points.set(key, entry);
  }
  return [...points.values()];
}

export function drillOutcome(drill: DrillReport[]): string {
  const passed = sum(drill, ({ status }) => Number(status === 'passed'));
  return `${thousands(passed)} of ${count(drill.length, 'crashed job')} passed`;
}
