import { mergeReports } from '../../gate/merge.ts';
import { publish } from '../publish.ts';

export function run(
  paths: string[],
  { json, ...files }: { json?: boolean; report?: string; sarif?: string; junit?: string },
): Promise<number> {
  return publish(mergeReports(paths, process.cwd()), files, json);
}
