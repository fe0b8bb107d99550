import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { TraceEvent } from '../core/trace.ts';
import { isObject } from '../util/json.ts';
import { headOf, reading } from './input/bytes.ts';
import { recordsOf } from './input/records.ts';
import { type Reader, type RecordReader, unreadable } from './reader.ts';
import { readers } from './readers.generated.ts';
import { Sink } from './sink.ts';

export interface Streamed {
  format: string;
  /** The lines, files or rows that could not be read. */
  unreadable: number;
}

const allReaders: Reader[] = readers;
const recordReaders = allReaders.filter((reader) => 'claims' in reader);
const pathReaders = allReaders.filter((reader) => 'owns' in reader);

/** Reading is synchronous, which is faster, and pauses this often so that signals and timers are heard. */
const RECORDS_BETWEEN_PAUSES = 2000;
const RECORD_AGAIN = 'Record the session again, or name another recording.';

/**
 * Reads a recording of any format, and gives its events to `see` in order, each call once and before its result.
 * Throws a `Fault` (`trace.unreadable`) whose message reads after the file's name: "does not exist", "is empty".
 */
export async function streamTrace(
  path: string,
  see: (event: TraceEvent) => void,
  seeUnreadable?: (text: string) => void,
): Promise<Streamed> {
  const stats = reading(() => statSync(path));
  if (!stats.isFile() && !stats.isDirectory()) {
    throw unreadable('is not a regular file', 'Save the recording to a file, and name that.');
  }
  const head = stats.isFile() ? headOf(path) : undefined;
  if (head === '') throw unreadable('is empty', RECORD_AGAIN);

  const sink = new Sink(see, seeUnreadable);
  const owner = pathReaders.find((reader) => reader.owns(path, head));
  if (!owner && head === undefined) {
    throw unreadable(
      'is a folder with no llm-turn-N.log.yaml',
      'Name a recording in it, or the folder of one session.',
    );
  }
  await owner?.read(path, sink);
  const { format } = owner ?? (await readRecords(path, sink));
  if (sink.events === 0) throw unreadable('holds no readable message or call', RECORD_AGAIN);
  return { format, unreadable: sink.unreadable };
}

/** The first record that a reader claims decides the format. */
async function readRecords(path: string, sink: Sink): Promise<RecordReader> {
  let reader: RecordReader | undefined;
  let session: ReturnType<RecordReader['open']> | undefined;
  let count = 0;
  for (const value of recordsOf(path)) {
    if (++count % RECORDS_BETWEEN_PAUSES === 0) await setImmediate();
    for (const record of Array.isArray(value) ? value : [value]) {
      if (!isObject(record)) {
        sink.skip(record);
        continue;
      }
      const claimant = reader?.claims(record) ? reader : recordReaders.find((other) => other.claims(record));
      reader ??= claimant;
      session ??= reader?.open(sink, path);
      // A record of a second format may hold calls, so it is not passed over in silence.
      if (claimant && claimant !== reader) sink.skip(record);
      else session?.read(record);
    }
  }
  if (!reader) throw count === 0 ? unreadable('is empty', RECORD_AGAIN) : unreadable('is in no known format');
  session?.end?.();
  return reader;
}
