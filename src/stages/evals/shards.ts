// No shard knows all of an eval's cases, so its threshold is judged when they are merged.
import type { Problem } from '../../core/problem.ts';
import type { EvalReport, Finding } from '../../core/report.ts';
import type { PluginShard } from '../../core/shard.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { relativePath } from '../../util/files.ts';
import type { MergeContext, MergeFacts, MergeResult } from '../stage.ts';
import { belowThreshold, scoreCases } from './verdict.ts';

export function factsForMerge(plugin: Plugin): MergeFacts {
  const evals = plugin.evals.map(({ name, definition }) => ({
    name,
    at: definition?.node.at('threshold').place ?? plugin.at,
    cases: definition?.isolate === 'case' ? definition.cases.map((each) => each.name) : undefined,
  }));
  const portable = evals.map((each) => ({
    ...each,
    at: { ...each.at, file: relativePath(plugin.root, each.at.file) },
  }));
  return { facts: { evals: portable }, mayRaise: evals.map(({ at }) => ({ rule: 'eval.threshold', at })) };
}

export function merge({ merged, parts, facts }: MergeContext): MergeResult {
  const pieces = parts.flatMap((part) => part.evals ?? []);
  const evals = merged.evals && joinEvals(facts, pieces);
  const problems: Problem[] = [];
  let { findings } = merged;
  for (const { name, at, cases } of facts.evals) {
    const whole = evals?.find((each) => each.name === name);
    if (!whole || !cases) continue;
    const isBlocked = findings.some(
      ({ rule, file }) => file === whole.file && ['eval.blocked', 'eval.target'].includes(rule),
    );
    findings = findings.flatMap((finding) => revise(finding, whole, facts));
    if (!whole.ok && !isBlocked) problems.push(belowThreshold(whole, at));
  }
  return { sections: { evals }, findings, problems };
}

/** A shard's finding, now that the whole eval is known. */
function revise(finding: Finding, whole: EvalReport, { rules }: PluginShard): Finding[] {
  if (finding.file !== whole.file) return [finding];
  if (finding.rule === 'eval.threshold') return [];
  const severity = rules['eval.case'] ?? (whole.ok ? 'warning' : 'error');
  return finding.rule === 'eval.case' && severity !== 'off' ? [{ ...finding, severity }] : [finding];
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
    const score = scoreCases(cases, own[0].threshold);
    return { ...own[0], ...score, ok: score.ok && own.every(({ ok }) => ok) };
  });
}
