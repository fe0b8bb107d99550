import { readFileSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { codeOf, messageOf } from '../util/errors.ts';
import { notePath } from './noted-paths.ts';
import { type Place, startOf } from './place.ts';
import { requireReadable } from './readable.ts';

export const MAX_FILE_BYTES = 8 * 1024 * 1024;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** A user's file as text, with what it takes to write it back the way it was saved. */
export class SourceText {
  readonly file: string;
  /** Without its byte order mark. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
  #lineStarts: number[] | undefined;

  constructor(file: string, text: string, encoding: Encoding = 'utf-8', bom = false) {
    this.file = file;
    this.text = text;
    this.encoding = encoding;
    this.bom = bom;
  }

  /** The file's bytes, in the encoding that it was read in. */
  bytes(): Buffer {
    const bytes = Buffer.from((this.bom ? '\ufeff' : '') + this.text, this.encoding === 'utf-8' ? 'utf8' : 'utf16le');
    return this.encoding === 'utf-16be' ? bytes.swap16() : bytes;
  }

  placeAt(offset: number): Place {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    let low = 0;
    let high = this.#lineStarts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { file: this.file, line: low + 1, column: offset - (this.#lineStarts[low] ?? 0) + 1 };
  }
}

interface Unreadable {
  rule: 'file.unreadable';
  at: Place;
  message: string;
  fix: string;
}

/** Reads UTF-8, or the UTF-16 that a byte order mark announces. Where it cannot, it adds a problem that says why. */
export function readText(file: string, problems: Pick<Unreadable[], 'push'>): SourceText | undefined {
  const refuse = (message: string, fix: string, at = startOf(file)): undefined => {
    problems.push({ rule: 'file.unreadable', at, message, fix });
  };
  notePath(file);
  let bytes: Buffer;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return refuse('this is not a regular file', 'put a file in its place');
    if (stats.size > MAX_FILE_BYTES)
      return refuse('the file is larger than the limit of 8 MiB', 'split it into smaller files');
    bytes = readFileSync(requireReadable(file));
  } catch (error) {
    return refuse(
      `the file cannot be read (${codeOf(error) ?? messageOf(error)})`,
      'check its permissions and, for a link, its target',
    );
  }
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? 'utf-8';
  const source = new SourceText(file, new TextDecoder(encoding).decode(bytes), encoding, marked !== null);
  const nul = source.text.indexOf('\0');
  if (nul >= 0)
    return refuse('the file holds NUL bytes, so it is not text', 'save it as UTF-8 text', source.placeAt(nul));
  const replaced = source.text.indexOf('\ufffd');
  // The decoder put this character in place of something, so `--fix` could not write the file back as it was.
  if (replaced >= 0 && !source.bytes().equals(bytes)) {
    const cause = encoding === 'utf-8' ? 'not UTF-8: it may be Latin-1 or Windows-1252' : 'not valid UTF-16';
    return refuse(`the file is ${cause}`, 'save it as UTF-8', source.placeAt(replaced));
  }
  return source;
}
