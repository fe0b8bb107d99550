// How measures are put into words, for the gate table, the terminal and the summary alike.

import { count, thousands } from '../util/text.ts';
import { POINT_NAMES } from './decisions.ts';
import type {
  BranchReport,
  CoverageReport,
  Delta,
  DrillReport,
  Edited,
  HookReport,
  ProbeReport,
  SmokeReport,
} from './report.ts';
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

const KIND_NOUNS = { tool: 'function', prompt: 'prompt', resource: 'resource', completion: 'completion' };

const OUTCOME_WORDS = {
  answered: 'answered',
  refused: 'refused',
  offline: 'offline',
  'timed-out': 'timed out',
  broken: 'broken',
};

/** "9 of 9 functions, 2 of 2 prompts: 7 answered, 4 offline". */
export function smokeOutcome(smoke: readonly SmokeReport[]): string {
  const kinds = Object.entries(KIND_NOUNS).flatMap(([kind, noun]) => {
    const listed = smoke.filter((each) => each.kind === kind);
    const called = listed.filter(({ outcome }) => outcome !== 'not-called');
    return listed.length > 0 ? `${thousands(called.length)} of ${count(listed.length, noun)}` : [];
  });
  const outcomes = Object.entries(OUTCOME_WORDS).flatMap(([outcome, words]) => {
    const having = sum(smoke, (each) => Number(each.outcome === outcome));
    const invented = sum(smoke, (each) => Number(each.outcome === outcome && each.standIn === true));
    const share = invented > 0 && outcome === 'answered' ? ` (${thousands(invented)} on invented API answers)` : '';
    return having > 0 ? `${thousands(having)} ${words}${share}` : [];
  });
  return [kinds.join(', '), outcomes.join(', ')].filter(Boolean).join(': ');
}

export function hooksOutcome(hooks: readonly HookReport[]): string {
  const having = (wanted: HookReport['outcome']) => hooks.filter(({ outcome }) => outcome === wanted).length;
  const outcomes = (['passed', 'broken'] as const)
    .filter(having)
    .map((outcome) => `${thousands(having(outcome))} ${outcome}`);
  const run = `${thousands(hooks.length - having('not-run'))} of ${count(hooks.length, 'hook')}`;
  return [run, outcomes.join(', ')].filter(Boolean).join(': ');
}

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

/** Rounds away from 100%, so that a near miss never reads as exactly the limit. */
export function percent(share: number): string {
  const exact = Number((share * 100).toFixed(6));
  if (exact > 0 && exact < 1) return '<1%';
  return `${thousands(share > 1 ? Math.ceil(exact) : Math.floor(exact))}%`;
}

/** "up from 900 to 1,020". */
export function movement({ before, after }: Delta, spell: (value: number) => string = thousands): string {
  if (before === after) return `unchanged at ${spell(after)}`;
  return `${after > before ? 'up' : 'down'} from ${spell(before)} to ${spell(after)}`;
}

/** 'default of limit: "10" → "50"', or "added". */
export function editText({ what, before, after }: Edited): string {
  const side = (text?: string) => (text === undefined ? 'none' : `"${text}"`);
  return before === undefined && after === undefined ? what : `${what}: ${side(before)} → ${side(after)}`;
}

/** A multiplier with no more digits than it has: "x5". */
export const shortTimes = (value: number): string => `x${thousands(value)}`;
