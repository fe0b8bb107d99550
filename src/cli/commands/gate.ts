import { resolve } from 'node:path';
import type { Command } from '../../gate/options.ts';
import { runGate } from '../../gate/run.ts';
import { TraceKeeper } from '../../gate/trace-keeper.ts';
import { renderJson } from '../../report/json.ts';
import { writeOutputs } from '../../report/outputs.ts';
import { ProgressPrinter } from '../../report/progress.ts';
import { blocks } from '../../report/report.ts';
import { appendSummary } from '../../report/summary/file.ts';
import { renderSummary } from '../../report/summary/summary.ts';
import { renderTerminal } from '../../report/terminal.ts';
import { EXIT } from '../../support/errors.ts';
import { writeAtomic } from '../../support/files.ts';
import { type GateFlags, optionsFrom } from '../flags.ts';
import { print, wantsColour } from '../output.ts';

/** `check`, `test` and `lint`. Resolves to the exit code. */
export async function run(command: Command, paths: string[], flags: GateFlags): Promise<number> {
  const options = optionsFrom(command, flags);
  const progress = new ProgressPrinter(process.stderr, options.logLevel);
  const traces = options.traceDir ? new TraceKeeper(resolve(options.traceDir), 'all') : undefined;
  const report = await runGate({ command, paths, options, cwd: process.cwd(), progress, traces }).finally(() =>
    progress.stop(),
  );

  if (traces) progress.log('info', traces.receipt);
  await print(flags.json ? renderJson(report) : renderTerminal(report, { colour: wantsColour() }));
  if (options.report) writeAtomic(resolve(options.report), renderJson(report));
  await writeOutputs(report, options);

  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  const trouble = summaryFile && appendSummary(summaryFile, (maxBytes) => renderSummary(report, { maxBytes }));
  if (trouble) progress.log('warn', trouble);
  return blocks(report) ? EXIT.failed : EXIT.passed;
}
