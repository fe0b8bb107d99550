import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import * as core from '@actions/core';
import { TraceKeeper } from '../commands/trace/keeper.ts';
import type { Report } from '../core/report.ts';
import { totalsOf } from '../core/totals.ts';
import { renderJson } from '../report/json.ts';
import { writeAtomic } from '../util/files.ts';

const temporary = (ending: string): string =>
  join(process.env.RUNNER_TEMP || tmpdir(), `plugin-gate-${randomUUID()}${ending}`);

export function traceKeeperFor(wanted: string | undefined): TraceKeeper {
  return new TraceKeeper(resolve(wanted ?? temporary('-traces')), wanted ? 'all' : 'failed');
}

/** Returns the file's path. By default it is outside the workspace, and no other step of the job has it. */
export function saveReport(report: Report, wanted: string | undefined): string {
  const file = resolve(wanted ?? temporary('.json'));
  writeAtomic(file, renderJson(report));
  return file;
}

export function setOutputs(report: Report, reportFile: string, traces: TraceKeeper): void {
  const { errors, warnings, tokens, casesPassed, casesTotal } = totalsOf(report.plugins);
  const outputs = {
    ok: report.ok,
    complete: report.complete,
    errors,
    warnings,
    plugins: report.plugins.length,
    tokens,
    'cases-passed': casesPassed,
    'cases-total': casesTotal,
    report: reportFile,
    ...(!traces.isEmpty && { 'trace-dir': traces.dir }),
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}
