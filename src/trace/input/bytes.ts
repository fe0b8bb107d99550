import { closeSync, openSync, readSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { requireReadable } from '../../source/readable.ts';
import { codeOf, messageOf } from '../../util/errors.ts';
import { unreadable } from '../reader.ts';

const CHUNK = 256 * 1024;
const HEAD = 4096;
const MOST_RECORD_MIB = 64;

/** Runs a file operation, and turns its error into a `Fault` about the recording. */
export function reading<T>(operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const code = codeOf(error);
    if (code === 'ENOENT' || code === 'ENOTDIR') throw unreadable('does not exist', 'Correct the path.');
    throw unreadable(`cannot be read (${code ?? messageOf(error)})`, 'Check the file and its permissions.');
  }
}

/** The file as UTF-8, a piece at a time. Each piece is overwritten by the next. */
export function* chunksOf(path: string, size = CHUNK): Generator<Buffer> {
  const file = reading(() => openSync(requireReadable(path), 'r'));
  try {
    const buffer = Buffer.allocUnsafe(size);
    const next = () =>
      buffer.subarray(
        0,
        reading(() => readSync(file, buffer)),
      );
    let chunk = next();
    const encoding = getBOMEncoding(chunk) ?? 'utf-8';
    const decoder = encoding === 'utf-8' ? undefined : new TextDecoder(encoding);
    for (; chunk.length > 0; chunk = next()) {
      yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
    }
  } finally {
    closeSync(file);
  }
}

/** The start of the file, without a byte order mark or white space before it. */
export function headOf(path: string): string {
  for (const chunk of chunksOf(path, HEAD)) {
    const text = chunk.toString().trimStart();
    if (text !== '') return text;
  }
  return '';
}

/** The start of a record that goes on in the next chunk. */
export class Unfinished {
  #parts: Buffer[] = [];
  size = 0;

  /** `kept` is how much of the record the caller holds elsewhere. */
  add(part: Buffer, kept = 0): void {
    if (part.length === 0) return;
    this.size += part.length;
    if (this.size + kept > MOST_RECORD_MIB * 1024 * 1024) {
      throw unreadable(
        `has a line or record of more than ${MOST_RECORD_MIB} MiB`,
        'Check that this is the recording, and remove that record from it.',
      );
    }
    this.#parts.push(Buffer.from(part));
  }

  /** The whole text, which ends with this part of `chunk`. */
  finish(chunk: Buffer = Buffer.alloc(0), start = 0, end = chunk.length): string {
    if (this.size === 0) return chunk.toString('utf8', start, end);
    const text = Buffer.concat([...this.#parts, chunk.subarray(start, end)]).toString();
    this.#parts = [];
    this.size = 0;
    return text;
  }
}
