import { asFault } from '../core/fault.ts';
import type { TraceEvent } from '../core/trace.ts';
import { type Streamed, streamTrace } from '../trace/stream.ts';
import { CannotRun } from '../util/errors.ts';

/** For a command about one recording, which has nothing to say of one that it cannot read. */
export function readOrGiveUp(file: string, see: (event: TraceEvent) => void): Promise<Streamed> {
  return orGiveUp(file, streamTrace(file, see));
}

export async function orGiveUp<T>(file: string, reading: Promise<T>): Promise<T> {
  try {
    return await reading;
  } catch (error) {
    const { message, fix } = asFault(error);
    throw new CannotRun(`${file} ${message}. ${fix.replace(/^./, (first) => first.toUpperCase()).replace(/\.$/, '')}.`);
  }
}
