import * as core from '@actions/core';
import { refuseReplacingSources } from '../commands/output-files.ts';
import type { TraceKeeper } from '../commands/trace/keeper.ts';
import { blocks, type Report } from '../core/report.ts';
import { VERSION } from '../core/version.generated.ts';
import { catalogue } from '../gate/rules.generated.ts';
import { runGate } from '../gate/run.ts';
import { writeOutputs } from '../report/outputs.ts';
import { ProgressPrinter } from '../report/progress.ts';
import { appendSummary } from '../report/summary/file.ts';
import { renderCannotRun, renderSummary } from '../report/summary/summary.ts';
import { renderTerminal } from '../report/terminal.ts';
import { limitReadsTo } from '../source/readable.ts';
import { EXIT, explain, messageOf } from '../util/errors.ts';
import { safeToPrint } from '../util/printable.ts';
import { redact } from '../util/secrets.ts';
import { annotate, annotateCannotRun, unannotatedNote } from './annotations.ts';
import { restoreToolchain } from './cache.ts';
import { checkoutOf } from './checkout.ts';
import { refuseWrongCheckout } from './event.ts';
import { type Inputs, pathsGiven, readInputs } from './inputs.ts';
import { withoutCommands, withoutMatches } from './log.ts';
import { saveReport, setOutputs, traceKeeperFor } from './outputs.ts';
import { publishCannotRun, publishReport } from './publish.ts';
import { sandboxSetUp } from './sandbox.ts';

// The exit code is set directly: core.setFailed would spend one of the ten error annotations.
export async function main(): Promise<void> {
  let inputs: Inputs | undefined;
  try {
    inputs = readInputs();
    if (!inputs.merge) refuseWrongCheckout(checkoutOf(inputs.paths), inputs.event);
    if (inputs.withheld) limitReadsTo(process.cwd(), pathsGiven(inputs));
    await refuseReplacingSources(inputs.merge ? [] : inputs.paths, inputs.options, process.cwd());
    if (!inputs.merge) await restoreToolchain(inputs);
    const traces = traceKeeperFor(inputs.options.traceDir);
    const report = inputs.merge
      ? (await import('../commands/merge.ts')).mergeReports(inputs.paths, process.cwd())
      : await traces.indexAfter(check(inputs, traces));
    await logReport(report, inputs.options);
    if (traces.trouble) core.notice(safeToPrint(traces.trouble));
    if (!traces.isEmpty) core.info(safeToPrint(traces.receipt));
    const reportFile = saveReport(report, inputs.options.report);
    await writeOutputs(report, inputs.options, catalogue);
    const unannotated = annotate(report);
    setOutputs(report, reportFile, traces);
    const kept =
      !traces.isEmpty && `The folder in the output \`trace-dir\` has the turn logs and pages of ${traces.contents}.`;
    const inCheckRun = await publishReport(inputs, report, unannotated);
    const notes = [unannotatedNote(unannotated.slice(inCheckRun)), kept].filter((note) => typeof note === 'string');
    summarise((maxBytes) => renderSummary(report, { maxBytes, notes }));
    process.exitCode = blocks(report) ? EXIT.failed : EXIT.passed;
  } catch (error) {
    const message = redact(explain(error));
    if (inputs) await publishCannotRun(inputs, message);
    giveUp(message);
  }
}

function check({ paths, options, withheld, isBaseFromEvent }: Inputs, traces: TraceKeeper): Promise<Report> {
  return core.group(`Run plugin-gate ${VERSION}`, () =>
    withoutCommands(async () => {
      // Whole lines only, even where a runner gives a terminal, as act does: a command must start its line.
      const progress = new ProgressPrinter(
        { write: (text) => process.stdout.write(withoutMatches(text)) },
        options.logLevel,
      );
      // An error that nothing awaits must still end as exit code 2, after the runner listens again.
      const stray = new Promise<never>((_, reject) => process.once('uncaughtException', reject));
      try {
        progress.log('info', `checking ${paths.join(', ') || 'the workspace'}`);
        const setUpSandbox = sandboxSetUp(progress);
        return await Promise.race([
          runGate({
            command: 'check',
            paths,
            options,
            cwd: process.cwd(),
            progress,
            traces,
            withheld,
            isAction: true,
            setUpSandbox,
            isBaseFromEvent,
          }),
          stray,
        ]);
      } finally {
        progress.stop();
      }
    }),
  );
}

/** Outside any group: a group starts closed, and this is what the reader came for. */
function logReport(report: Report, { logLevel }: Inputs['options']): Promise<void> {
  return withoutCommands(() =>
    core.info(withoutMatches(renderTerminal(report, { colour: false, inFull: logLevel === 'debug' }).trimEnd())),
  );
}

function summarise(render: (maxBytes: number) => string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  const trouble = file && appendSummary(file, render);
  // A notice, since the findings may need all ten warnings.
  if (trouble) core.notice(safeToPrint(trouble));
}

function giveUp(message: string): void {
  process.exitCode = EXIT.cannotRun;
  annotateCannotRun(message);
  summarise((maxBytes) => renderCannotRun(message, maxBytes));
  try {
    core.setOutput('ok', false);
    core.setOutput('complete', false);
  } catch (error) {
    core.info(safeToPrint(`The outputs were not set: ${messageOf(error)}.`));
  }
  // Whatever was cut short may still hold servers open. Exiting ends them; the callback waits for the log.
  process.stdout.write('', () => process.exit());
}
