import { resolve } from 'node:path';
import type { Options } from '../gate/options.ts';
import { writeAtomic } from '../support/files.ts';
import type { Report } from './report.ts';

/** Writes the files that the options ask for beside the JSON report. */
export async function writeOutputs(report: Report, { sarif, junit }: Options): Promise<void> {
  if (sarif) writeAtomic(resolve(sarif), (await import('./outputs/sarif.ts')).renderSarif(report));
  if (junit) writeAtomic(resolve(junit), (await import('./outputs/junit.ts')).renderJunit(report));
}
