import { mergeReports } from '../../commands/merge.ts';
import type { OutputFiles } from '../../report/outputs.ts';
import { publish } from '../publish.ts';

export function run(
  paths: string[],
  { json, ...files }: OutputFiles & { json?: boolean; report?: string },
): Promise<number> {
  return publish(mergeReports(paths, process.cwd()), files, json);
}
