// A stored report may lack a skip's `code` and a budget finding's `agent`. The version that wrote such reports said
// both only in words, and its words can never change, so here alone they are read.
import type { Finding, PluginReport, Report, Skipped } from '../core/report.ts';

export function withAddedFields(report: Report): Report {
  return { ...report, plugins: report.plugins.map(pluginWithAddedFields) };
}

function pluginWithAddedFields(plugin: PluginReport): PluginReport {
  return {
    ...plugin,
    findings: plugin.findings.map((finding) => withAgent(finding, plugin)),
    skipped: plugin.skipped.map(withCode),
    gates: plugin.gates ?? [],
  };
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
