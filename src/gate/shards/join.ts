// Joins one plugin's parts from several shards, and judges what no shard could: thresholds and coverage.
import { resolve } from 'node:path';
import type { Problem } from '../../core/problem.ts';
import type { CoverageReport, EvalReport, Finding, PluginReport } from '../../core/report.ts';
import type { PluginShard } from '../../core/shard.ts';
import { noDecisionPoints } from '../../stages/coverage/decision-points.ts';
import { judgeBranches, tallyBranches, unfinishedCases } from '../../stages/coverage/verdict.ts';
import { belowThreshold, meetsThreshold } from '../../stages/evals/verdict.ts';
import { relativePath } from '../../util/files.ts';
import { inOrder, passes } from '../findings.ts';
import { catalogue } from '../rules.generated.ts';
import { mutedKey } from './facts.ts';

/** Places in a report are relative, and a `Problem`'s are not. Any folder will do as their root. */
const ROOT = resolve('/');

const distinct = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

export function joinPlugin(
  home: PluginReport,
  shard: PluginShard,
  parts: PluginReport[],
  runHasPoints: boolean,
): PluginReport {
  const finding = ({ rule, at, message, fix, detail }: Problem): Finding[] => {
    const place = { ...at, file: relativePath(ROOT, resolve(ROOT, at.file)) };
    const severity = shard.rules[rule] ?? catalogue[rule].severity;
    return severity === 'off' || shard.muted.includes(mutedKey(rule, place))
      ? []
      : [{ rule, severity, message, fix, fixable: false, ...place, detail }];
  };
  let findings = parts.flatMap((part) => part.findings);
  const evals =
    home.evals &&
    joinEvals(
      shard,
      parts.flatMap((part) => part.evals ?? []),
    );
  for (const { name, at, cases } of shard.evals) {
    const whole = evals?.find((each) => each.name === name);
    if (!whole || !cases) continue;
    const isBlocked = findings.some(
      ({ rule, file }) => file === whole.file && ['eval.blocked', 'eval.target'].includes(rule),
    );
    const severity = shard.rules['eval.case'] ?? (whole.ok ? 'warning' : 'error');
    findings = findings.flatMap((each) => {
      if (each.file !== whole.file) return each;
      return each.rule === 'eval.threshold'
        ? []
        : each.rule === 'eval.case' && severity !== 'off'
          ? { ...each, severity }
          : each;
    });
    if (!whole.ok && !isBlocked) findings.push(...finding(belowThreshold(whole, at)));
  }

  const coverage =
    home.coverage &&
    joinCoverage(
      home.coverage,
      parts.flatMap((part) => part.coverage ?? []),
    );
  const percent = home.limits.minCoverage;
  const unfinished = unfinishedCases(evals);
  const minimum = percent === undefined ? undefined : { percent, at: shard.minimumAt };
  findings.push(...judgeBranches(coverage?.branches ?? [], { root: ROOT, minimum, unfinished }).flatMap(finding));
  if (minimum && !runHasPoints) findings.push(...finding(noDecisionPoints(minimum.percent, minimum.at)));

  findings = distinct(findings).sort(inOrder);
  const drill = home.drill && [home, ...parts.filter((part) => part !== home)].flatMap((part) => part.drill ?? []);
  const [before, after] = [shard.baseCoverage, coverage?.percent];
  const moved = before !== undefined && typeof after === 'number' ? { before, after } : undefined;
  const change = home.change && { ...home.change, coverage: moved };
  return { ...home, shard: undefined, ok: passes(findings, home.failOn), findings, evals, coverage, drill, change };
}

function joinEvals(shard: PluginShard, pieces: EvalReport[]): EvalReport[] {
  // A suite that is not one of the plugin's eval files, such as pytest, comes last.
  const names = new Set([...shard.evals.map(({ name }) => name), ...pieces.map(({ name }) => name)]);
  return [...names].flatMap((name) => {
    const own = pieces.filter((piece) => piece.name === name);
    const order = shard.evals.find((each) => each.name === name)?.cases;
    if (!own[0] || !order) return own;
    const positions = new Map(order.map((caseName, index) => [caseName, index]));
    const cases = own
      .flatMap((piece) => piece.cases)
      .sort((a, b) => (positions.get(a.name) ?? 0) - (positions.get(b.name) ?? 0));
    const passed = cases.filter(({ status }) => status === 'passed').length;
    return {
      ...own[0],
      cases,
      passed,
      total: cases.length,
      ok: own.every(({ ok }) => ok) && meetsThreshold(cases, own[0].threshold),
    };
  });
}

function joinCoverage(home: CoverageReport, all: CoverageReport[]): CoverageReport {
  const branches = home.branches.map((branch, index) => ({
    ...branch,
    reached: all.some((part) => part.branches[index]?.reached),
  }));
  const uncalled = home.uncalled.filter((name) => all.every((part) => part.uncalled.includes(name)));
  return { ...home, ...tallyBranches(branches), branches, uncalled };
}
