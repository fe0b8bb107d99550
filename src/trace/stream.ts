import type { TraceEvent } from './trace.ts';

export interface Streamed {
  format: string;
  /** The lines, files or rows that could not be read. */
  unreadable: number;
}

/**
 * Reads a recording of any format, and gives its events to `see` in order, each call once and before its result.
 * Throws a `Fault` (`trace.unreadable`) whose message reads after the file's name: "does not exist", "is empty".
 */
export async function streamTrace(_path: string, _see: (event: TraceEvent) => void): Promise<Streamed> {
  throw new Error('no reader yet');
}
