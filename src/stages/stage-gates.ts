// The rows of the probe, the coverage and the drill. A stage with nothing to measure has none.

import { branchesReached, drillOutcome, probeOutcome } from '../core/measures.ts';
import type { Stage } from '../core/report.ts';
import { thousands } from '../util/text.ts';
import { isBelow } from './coverage/verdict.ts';
import { type Gate, type GateTable, type Result, stageOf } from './gate-table.ts';

function resultOf(table: GateTable, stage: Stage, whenNone: Result): Result {
  return table.resultOf(
    table.claim((finding) => stageOf(finding) === stage),
    whenNone,
  );
}

export function probeGate(table: GateTable): Gate[] {
  const { probe, limits } = table.plugin;
  if (!probe?.length) return [];
  let whenNone: Result = probe.some(({ multiplier }) => multiplier !== null) ? 'passed' : 'skipped';
  if (probe.some(({ flagged }) => flagged)) whenNone = 'warning';
  return [
    {
      gate: 'Probe',
      measured: probeOutcome(probe),
      limit: limits.maxAmplification === undefined ? 'none set' : `x${thousands(limits.maxAmplification)}`,
      result: resultOf(table, 'probe', whenNone),
    },
  ];
}

export function coverageGate(table: GateTable): Gate[] {
  const { coverage, limits } = table.plugin;
  if (!coverage?.total) return [];
  return [
    {
      gate: 'Coverage',
      measured: branchesReached(coverage),
      limit: limits.minCoverage === undefined ? 'none set' : `at least ${limits.minCoverage}%`,
      result: resultOf(table, 'coverage', isBelow(coverage, limits.minCoverage ?? 0) ? 'warning' : 'passed'),
    },
  ];
}

export function drillGate(table: GateTable): Gate[] {
  const { drill, ok } = table.plugin;
  if (!drill?.length) return [];
  const whenFailed = ok ? 'warning' : 'failed';
  return [
    {
      gate: 'Drill',
      measured: drillOutcome(drill),
      limit: 'each write once',
      result: resultOf(table, 'drill', drill.some(({ status }) => status === 'failed') ? whenFailed : 'passed'),
    },
  ];
}
