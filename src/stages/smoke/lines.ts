import { countLines, joinLines } from '../../core/lines.ts';
import type { FileLines } from '../../core/report.ts';
import { relativePath } from '../../util/files.ts';
import type { LiveContext } from '../context.ts';
import type { StageResult } from '../result.ts';

/** Call this after the last call that is to count. */
export async function reportLines(context: LiveContext): Promise<StageResult> {
  const files = await collectLines(context);
  const counts = countLines(files);
  return counts ? { sections: { lines: { ...counts, files: context.options.shard && files } } } : {};
}

/** Paths are from the repository's root. */
async function collectLines({ plugin, pool, toolchain }: LiveContext): Promise<FileLines[]> {
  const ofServers = await Promise.all(pool.servers.map(({ plan, listing }) => (listing && plan?.lines?.read()) ?? []));
  return joinLines(ofServers.flat()).map((each) => ({
    ...each,
    file: relativePath(plugin.root, toolchain.copies.toUser(each.file)),
  }));
}
