import { asFault } from '../core/fault.ts';
import type { TraceEvent } from '../core/trace.ts';
import { type Streamed, streamTrace } from '../trace/stream.ts';
import { CannotRun } from '../util/errors.ts';

/** For a command about one recording, which has nothing to say of one that it cannot read. */
export async function readOrGiveUp(file: string, see: (event: TraceEvent) => void): Promise<Streamed> {
  try {
    return await streamTrace(file, see);
  } catch (error) {
    const { message, fix } = asFault(error);
    throw new CannotRun(`${file} ${message}. ${fix.replace(/^./, (first) => first.toUpperCase()).replace(/\.$/, '')}.`);
  }
}
