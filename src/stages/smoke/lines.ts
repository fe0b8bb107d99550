import { countLines } from '../../core/lines.ts';
import type { LiveContext } from '../context.ts';
import { collectLines } from '../lines.ts';
import type { StageResult } from '../result.ts';

/** Call this after the last call that is to count. */
export async function reportLines(context: LiveContext): Promise<StageResult> {
  const files = await collectLines(
    context,
    context.pool.servers.flatMap(({ plan, listing }) => (listing && plan?.lines) ?? []),
  );
  const counts = countLines(files);
  return counts ? { sections: { lines: { ...counts, files: context.options.shard && files } }, lines: files } : {};
}
