import { resolve } from 'node:path';
import type { Options } from '../core/options.ts';
import { blocks, type Report } from '../core/report.ts';
import { catalogue } from '../gate/rules.generated.ts';
import { renderJson } from '../report/json.ts';
import { writeOutputs } from '../report/outputs.ts';
import { appendSummary } from '../report/summary/file.ts';
import { renderSummary } from '../report/summary/summary.ts';
import { renderTerminal } from '../report/terminal.ts';
import { EXIT } from '../util/errors.ts';
import { writeAtomic } from '../util/files.ts';
import { safeToPrint } from '../util/printable.ts';
import { print, wantsColour } from './output.ts';

/** Prints a report and writes it wherever it was asked for. Resolves to the exit code. */
export async function publish(report: Report, options: Options, json = false): Promise<number> {
  await print(
    json ? renderJson(report) : renderTerminal(report, { colour: wantsColour(), inFull: options.logLevel === 'debug' }),
  );
  if (options.report) writeAtomic(resolve(options.report), renderJson(report));
  await writeOutputs(report, options, catalogue);
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  const trouble = summaryFile && appendSummary(summaryFile, (maxBytes) => renderSummary(report, { maxBytes }));
  if (trouble && options.logLevel !== 'error') process.stderr.write(safeToPrint(`warn: ${trouble}\n`));
  return blocks(report) ? EXIT.failed : EXIT.passed;
}
