import { resolve } from 'node:path';
import { reporters } from '../generated/reporters.ts';
import { writeAtomic } from '../support/files.ts';
import type { Report } from './report.ts';

/** Each file in outputs/ exports these. Its name is that of the flag and the input that say where to write. */
export interface Reporter {
  /** Its line in `--help`, as one plain string. */
  help: string;
  render(report: Report): string;
}

export type ReporterKey = keyof typeof reporters;
export type OutputFiles = Partial<Record<ReporterKey, string>>;

const KEYS = Object.keys(reporters) as ReporterKey[];

export const filesAskedFor = (files: OutputFiles): string[] => KEYS.flatMap((key) => files[key] ?? []);

/** Writes the files that the options ask for beside the JSON report. */
export async function writeOutputs(report: Report, files: OutputFiles): Promise<void> {
  for (const key of KEYS) {
    const file = files[key];
    if (!file) continue;
    const { render }: Reporter = await reporters[key].load();
    writeAtomic(resolve(file), render(report));
  }
}
