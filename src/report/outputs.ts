import { resolve } from 'node:path';
import type { Report } from '../core/report.ts';
import type { Rules } from '../core/rules.ts';
import { writeAtomic } from '../util/files.ts';
import { reporters } from './reporters.generated.ts';

/** Each file in outputs/ exports this. Its name is that of the flag and the input that say where to write. */
export interface Reporter {
  render(report: Report, rules: Rules): string;
  /** Whether an existing file is in its format, and so may be replaced. Without this, the file's ending decides. */
  recognises?(text: string): boolean;
}

export type ReporterKey = keyof typeof reporters;
export type OutputFiles = Partial<Record<ReporterKey, string>>;

const KEYS = Object.keys(reporters) as ReporterKey[];

export const isReporter = (key: string): key is ReporterKey => Object.hasOwn(reporters, key);

export async function wasWrittenBy(key: ReporterKey, file: string, text: string): Promise<boolean> {
  const { recognises }: Reporter = await reporters[key]();
  return recognises ? recognises(text) : file.endsWith(`.${key}`);
}

/** Writes the files that the options ask for beside the JSON report. */
export async function writeOutputs(report: Report, files: OutputFiles, rules: Rules): Promise<void> {
  for (const key of KEYS) {
    const file = files[key];
    if (!file) continue;
    const { render }: Reporter = await reporters[key]();
    writeAtomic(resolve(file), render(report, rules));
  }
}
