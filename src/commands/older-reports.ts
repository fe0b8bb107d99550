// A stored report may lack `complete`, a skip's `code` and a budget finding's `agent`. The version that wrote such reports
// said the last two only in words, and its words can never change, so here alone they are read.
import type { Finding, PluginReport, Report, Skipped } from '../core/report.ts';

export function withAddedFields(report: Report): Report {
  const plugins = report.plugins.map(pluginWithAddedFields);
  const isWhole = !report.shard && !report.partial && plugins.every(({ complete }) => complete);
  return { ...report, complete: report.complete ?? isWhole, plugins };
}

function pluginWithAddedFields(plugin: PluginReport): PluginReport {
  const skipped = plugin.skipped.map(withCode);
  return {
    ...plugin,
    complete: plugin.complete ?? wasComplete({ ...plugin, skipped }),
    findings: plugin.findings.map((finding) => withAgent(finding, plugin)),
    skipped,
    gates: plugin.gates ?? [],
  };
}

/** By what the version that wrote it demanded, so that a report that verified then still does. */
function wasComplete({ skipped, evals }: PluginReport): boolean {
  const hasUnstarted = skipped.some(({ stage, code }) => stage === 'listing' && code === 'server-down');
  const cases = (evals ?? []).flatMap(({ file, cases: own }) => (file.endsWith('.py') ? [] : own));
  return !hasUnstarted && cases.every(({ status }) => status !== 'skipped');
}

function withCode(skip: Skipped): Skipped {
  if (skip.code !== undefined) return skip;
  return { ...skip, code: skip.stage === 'listing' && skip.reason.startsWith('server ') ? 'server-down' : 'unknown' };
}

function withAgent(finding: Finding, { tools, gates }: PluginReport): Finding {
  if (gates !== undefined || finding.rule !== 'tools.budget') return finding;
  const agent = tools?.agents.find(({ name }) => finding.message.startsWith(`agent ${name}'s `));
  return { ...finding, agent: agent?.name };
}
