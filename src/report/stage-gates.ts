// The rows of the probe, the coverage and the drill. A stage with nothing to measure has none.
import { isBelow } from '../checks/coverage/verdict.ts';
import { thousands } from '../support/text.ts';
import { type Gate, type Ledger, type Result, stageOf } from './ledger.ts';
import { branchesReached, drillOutcome, probeOutcome } from './measures.ts';
import type { Stage } from './report.ts';

function resultOf(ledger: Ledger, stage: Stage, whenNone: Result): Result {
  return ledger.resultOf(
    ledger.claim((finding) => stageOf(finding) === stage),
    whenNone,
  );
}

export function probeGate(ledger: Ledger): Gate[] {
  const { probe, limits } = ledger.plugin;
  if (!probe?.length) return [];
  let whenNone: Result = probe.some(({ multiplier }) => multiplier !== null) ? 'passed' : 'skipped';
  if (probe.some(({ flagged }) => flagged)) whenNone = 'warning';
  return [
    {
      gate: 'Probe',
      measured: probeOutcome(probe),
      limit: limits.maxAmplification === undefined ? 'none set' : `x${thousands(limits.maxAmplification)}`,
      result: resultOf(ledger, 'probe', whenNone),
    },
  ];
}

export function coverageGate(ledger: Ledger): Gate[] {
  const { coverage, limits } = ledger.plugin;
  if (!coverage?.total) return [];
  return [
    {
      gate: 'Coverage',
      measured: branchesReached(coverage),
      limit: limits.minCoverage === undefined ? 'none set' : `at least ${limits.minCoverage}%`,
      result: resultOf(ledger, 'coverage', isBelow(coverage, limits.minCoverage ?? 0) ? 'warning' : 'passed'),
    },
  ];
}

export function drillGate(ledger: Ledger): Gate[] {
  const { drill, ok } = ledger.plugin;
  if (!drill?.length) return [];
  const whenFailed = ok ? 'warning' : 'failed';
  return [
    {
      gate: 'Drill',
      measured: drillOutcome(drill),
      limit: 'each write once',
      result: resultOf(ledger, 'drill', drill.some(({ status }) => status === 'failed') ? whenFailed : 'passed'),
    },
  ];
}
