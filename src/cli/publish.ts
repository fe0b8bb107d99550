import { resolve } from 'node:path';
import type { Options } from '../gate/options.ts';
import { inert } from '../report/inert.ts';
import { renderJson } from '../report/json.ts';
import { writeOutputs } from '../report/outputs.ts';
import { blocks, type Report } from '../report/report.ts';
import { appendSummary } from '../report/summary/file.ts';
import { renderSummary } from '../report/summary/summary.ts';
import { renderTerminal } from '../report/terminal.ts';
import { EXIT } from '../support/errors.ts';
import { writeAtomic } from '../support/files.ts';
import { print, wantsColour } from './output.ts';

/** Prints a report and writes it wherever it was asked for. Resolves to the exit code. */
export async function publish(report: Report, options: Options, json = false): Promise<number> {
  await print(json ? renderJson(report) : renderTerminal(report, { colour: wantsColour() }));
  if (options.report) writeAtomic(resolve(options.report), renderJson(report));
  await writeOutputs(report, options);
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  const trouble = summaryFile && appendSummary(summaryFile, (maxBytes) => renderSummary(report, { maxBytes }));
  if (trouble && options.logLevel !== 'error') process.stderr.write(inert(`warn: ${trouble}\n`));
  return blocks(report) ? EXIT.failed : EXIT.passed;
}
