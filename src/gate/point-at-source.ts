// Moves each finding about one function to that function's source, where GitHub can show it in a diff.
import { basename, join } from 'node:path';
import type { Place } from '../core/problem.ts';
import type { Finding, PluginReport } from '../core/report.ts';
import type { RuleId } from '../core/rules.ts';
import { GENERATED } from '../plugin/digest.ts';
import { isOwnServer } from '../plugin/own-servers.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { isIgnored } from '../plugin/settings.ts';
import { silencer } from '../plugin/silence.ts';
import { Sources } from '../plugin/sources.ts';
import { relativePath } from '../util/files.ts';
import type { Checked } from './checked.ts';
import { inOrder, passes } from './findings.ts';
import { catalogue } from './rules.generated.ts';

/** The other stages see stacks and processes, and so know best where their findings belong. */
const STAGES_THAT_MOVE = ['lint', 'probe', 'changes'];

/**
 * Call it after `only-new`, which matches findings by the places that `lint` gives them at the base.
 * The user's settings were applied at the old place, so a comment silences a finding at either.
 */
export function pointAtSources(checked: Checked): Checked {
  const { plugin, report } = checked;
  const isSilenced = silencer();
  const findings = report.findings.flatMap((finding) => {
    const at = findSource(finding, plugin, report);
    if (!at) return finding;
    if (isSilenced({ rule: finding.rule as RuleId, at })) return [];
    return { ...finding, ...at, file: relativePath(plugin.root, at.file) };
  });
  return { ...checked, report: { ...report, findings: findings.sort(inOrder), ok: passes(findings, report.failOn) } };
}

function findSource(finding: Finding, plugin: Plugin, { tools }: PluginReport): Place | undefined {
  const { rule, subject, file, fixable } = finding;
  if (!subject || fixable || !STAGES_THAT_MOVE.includes(catalogue[rule as RuleId]?.stage ?? '')) return undefined;
  const server = plugin.servers.find(({ id }) => subject.startsWith(`${id}.`));
  if (!server || !isOwnServer(server, plugin)) return undefined;
  const isGenerated = basename(file) === GENERATED.listing || basename(file) === GENERATED.amplification;
  if (!isGenerated && join(plugin.root, file) !== server.at.file) return undefined;

  // A removed function has no source, and a name that two servers list could lead to the other one's.
  const name = subject.slice(server.id.length + 1);
  const listed = new Set(tools?.functions.map((each) => each.name));
  const owners = plugin.servers.filter(({ id }) => listed.has(`${id}.${name}`));
  if (owners.length !== 1 || owners[0] !== server) return undefined;

  const at = new Sources(plugin).ofName(name);
  return at && !isIgnored(plugin.settings, at.file) ? at : undefined;
}
