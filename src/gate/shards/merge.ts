// Joins one plugin's reports from several shards. Each stage joins its own section, and judges what no shard could.

import { resolve } from 'node:path';
import type { Problem } from '../../core/problem.ts';
import type { ChangeReport, Finding, PluginReport } from '../../core/report.ts';
import type { PluginShard } from '../../core/shard.ts';
import { relativePath } from '../../util/files.ts';
import { leaveOutConsequences } from '../consequences.ts';
import { inOrder, passes } from '../findings.ts';
import { judgeGaps } from '../gaps/judge.ts';
import { gatesOf } from '../rows.ts';
import { catalogue } from '../rules.generated.ts';
import { STAGES } from '../stages.ts';
import { mutedKey } from './facts.ts';

const root = resolve('/');

const distinct = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

/** `all` has every plugin's report from every shard. */
export function mergePlugin(primary: PluginReport, facts: PluginShard, all: PluginReport[]): PluginReport {
  const parts = [primary, ...all.filter((part) => part.path === primary.path && part !== primary)];
  let merged: PluginReport = { ...primary, shard: undefined, findings: parts.flatMap(({ findings }) => findings) };
  for (const stage of STAGES) {
    if (!stage.merge) continue;
    const { sections, findings = merged.findings, problems = [] } = stage.merge({ merged, parts, facts, all, root });
    merged = { ...merged, ...sections, findings: [...findings, ...problems.flatMap((each) => toFinding(each, facts))] };
  }
  const { complete, problems } = facts.expected ? judgeGaps(merged, facts.expected) : { ...merged, problems: [] };
  const findings = distinct([...merged.findings, ...problems.flatMap((each) => toFinding(each, facts))]).sort(inOrder);
  const judged = leaveOutConsequences({
    ...merged,
    complete,
    findings,
    ok: passes(findings, merged.failOn),
    change: changeOf(merged, facts),
  });
  return { ...judged, gates: gatesOf(judged, 'check') };
}

/** By the settings that the shard's report holds. */
function toFinding(
  { rule, at, message, fix, detail, severity: own }: Problem,
  { rules, muted }: PluginShard,
): Finding[] {
  const place = { ...at, file: relativePath(root, resolve(root, at.file)) };
  const severity = rules[rule] ?? own ?? catalogue[rule].severity;
  if (severity === 'off' || muted.includes(mutedKey(rule, place))) return [];
  return [{ rule, severity, message, fix, fixable: false, ...place, detail }];
}

function changeOf({ change, coverage }: PluginReport, { baseCoverage: before }: PluginShard): ChangeReport | undefined {
  const after = coverage?.percent;
  const moved = before !== undefined && typeof after === 'number' ? { before, after } : undefined;
  return change && { ...change, coverage: moved };
}
