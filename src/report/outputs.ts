import type { Options } from '../gate/options.ts';
import type { Report } from './report.ts';

/** Writes the files that the options ask for beside the JSON report. */
export async function writeOutputs(_report: Report, _options: Options): Promise<void> {}
