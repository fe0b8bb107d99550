import { Fault } from '../core/fault.ts';
import type { JsonObject } from '../util/json.ts';
import type { Sink } from './sink.ts';

/** A format made of JSON records: one a line, or the items of an array. */
export interface RecordReader {
  format: string;
  /** True for a record that no other format has. */
  claims(record: JsonObject): boolean;
  open(sink: Sink, path: string): { read(record: JsonObject): void; end?(): void };
}

/** A format that opens its own files. */
export interface PathReader {
  format: string;
  /** `head` is the start of a file, and undefined for a folder. */
  owns(path: string, head: string | undefined): boolean;
  read(path: string, sink: Sink): Promise<void>;
}

export type Reader = RecordReader | PathReader;

export function unreadable(
  message: string,
  fix = 'Name a recording of Claude Code, Cursor, Codex, henhouse, Kesoku or plugin-gate.',
): Fault {
  return new Fault('trace.unreadable', message, fix);
}
