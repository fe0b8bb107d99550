// The run as a change to a base commit. changes/ compares; this puts its answers into the reports.

import type { Changes } from '../changes/changes.ts';
import { foldersToSearch } from '../plugin/discover.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Run } from '../stages/context.ts';
import { checkPlugin } from './check-plugin.ts';
import type { Checked } from './checked.ts';
import { pluginsIfAny } from './find-plugins.ts';
import { withProblems } from './findings.ts';
import { redactSections } from './redact.ts';
import type { GateRequest } from './request.ts';

export interface Comparison extends Pick<Changes, 'base' | 'select'> {
  /** With what the change did to each, and with their findings and verdicts revised. */
  judge(checked: Checked[]): Promise<Checked[]>;
}

/** Undefined where no option asks for a comparison. Call it before any plugin's code runs and writes files. */
export async function openComparison(
  run: Run,
  request: GateRequest,
  plugins: Plugin[],
): Promise<Comparison | undefined> {
  const { base, maxTokenIncrease, onlyNew, changedOnly } = run.options;
  if (base === undefined && maxTokenIncrease === undefined && !onlyNew && !changedOnly) return undefined;
  const options = { ...run.options, fix: false };
  const asked = { plugins, scope: foldersToSearch(request.paths, run.cwd), isBaseFromEvent: request.isBaseFromEvent };
  const changes = await (await import('../changes/changes.ts')).openChanges(run, asked, {
    find: (dir, cwd, more) => pluginsIfAny({ paths: [dir], cwd, options: { ...options, ...more } }),
    lint: async (plugin) => (await checkPlugin({ ...run, command: 'lint', options, plugin }, '')).report.findings,
  });
  return { ...changes, judge: (checked) => judge(changes, checked) };
}

async function judge(changes: Changes, checked: Checked[]): Promise<Checked[]> {
  const compared = await changes.compare(checked);
  return compared.map(({ change, findings, problems, skipped, baseCoverage }, index) => {
    const subject = checked[index] as Checked;
    const { report } = subject;
    const shard = report.shard && { ...report.shard, baseCoverage };
    const revised = { ...report, change, findings, shard, skipped: [...report.skipped, ...redactSections(skipped)] };
    return withProblems({ ...subject, report: revised }, problems);
  });
}
