import { joinLines } from '../core/lines.ts';
import type { FileLines } from '../core/report.ts';
import type { LineLog } from '../servers/lines/log.ts';
import { relativePath } from '../util/files.ts';
import type { PluginRun } from './context.ts';

/** With paths from the repository's root. The logs note nothing after this. */
export async function collectLines({ plugin, toolchain }: PluginRun, logs: LineLog[]): Promise<FileLines[]> {
  const entries = await Promise.all(logs.map((log) => log.read()));
  return joinLines(entries.flat()).map((each) => ({
    ...each,
    file: relativePath(plugin.root, toolchain.copies.toUser(each.file)),
  }));
}
