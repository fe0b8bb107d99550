import { mergeReports } from '../../commands/merge.ts';
import { refuseReplacingSources } from '../../commands/output-files.ts';
import type { OutputFiles } from '../../report/outputs.ts';
import { publish } from '../publish.ts';

export async function run(
  paths: string[],
  { json, ...files }: OutputFiles & { json?: boolean; report?: string },
): Promise<number> {
  await refuseReplacingSources([], files, process.cwd());
  return publish(mergeReports(paths, process.cwd()), files, json);
}
