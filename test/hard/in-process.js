// The whole gate without a process for each input.

import { fixAndLint } from '../../src/commands/fix.ts';
import { catalogue } from '../../src/gate/rules.generated.ts';
import { runGate } from '../../src/gate/run.ts';
import { renderJson } from '../../src/report/json.ts';
import { reporters } from '../../src/report/reporters.generated.ts';
import { renderSummary } from '../../src/report/summary/summary.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { CannotRun } from '../../src/util/errors.ts';
import { expectClear } from './mutations.js';

/** Makes a report and every rendering of it. Gives `passed`, `failed`, or `refused` for a clear error. */
export async function verdictOf(makeReport) {
  try {
    const report = await makeReport();
    renderTerminal(report, { colour: false });
    renderSummary(report, { maxBytes: 100_000 });
    for (const load of Object.values(reporters)) (await load()).render(report, catalogue);
    expectClear(renderJson(report));
    return report.ok ? 'passed' : 'failed';
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    expectClear(error.message);
    return 'refused';
  }
}

export const gate = (command, cwd, options = {}) =>
  (options.fix ? fixAndLint : runGate)({
    command,
    paths: [],
    cwd,
    options: { runtime: 'embedded', ...options },
    progress: { working() {}, log() {} },
  });
