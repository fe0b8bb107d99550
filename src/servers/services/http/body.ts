// A body as a recording holds it: data, text or base64, whichever a person can read and gives the same bytes back.
import { isUtf8 } from 'node:buffer';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { Fault } from '../../../core/fault.ts';
import { codeOf, messageOf } from '../../../util/errors.ts';
import { isTooDeep, MAX_DEPTH, mapStrings, tryJson } from '../../../util/json.ts';
import { libraries } from '../../../util/on-demand.ts';

const MOST_BODY_MIB = 2;
const MOST_BYTES = MOST_BODY_MIB * 1024 * 1024;

/** At most one of these is set. */
export interface Body {
  json?: unknown;
  text?: string;
  base64?: string;
}

const oversized = (what: string): Fault =>
  new Fault(
    'http.oversized',
    `${what} is larger than the ${MOST_BODY_MIB} MiB that a recording holds of one body`,
    'use less data in this case, such as a smaller page or file',
  );

/** Stops reading at the limit. `what` names the body in a fault. */
export async function readBody(stream: AsyncIterable<Buffer>, what: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MOST_BYTES) throw oversized(what);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export const ENCODINGS = 'gzip, deflate, br';

export function decompress(bytes: Buffer, encoding: string | undefined, what: string): Buffer {
  if (!encoding || encoding === 'identity' || bytes.length === 0) return bytes;
  try {
    return (encoding === 'br' ? brotliDecompressSync : unzipSync)(bytes, { maxOutputLength: MOST_BYTES });
  } catch (error) {
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw oversized(what);
    const message = `${what} cannot be read as ${encoding} (${messageOf(error)})`;
    throw new Fault('http.upstream', message, `have it sent as one of ${ENCODINGS}, or uncompressed`);
  }
}

export function bodyOf(bytes: Buffer, mayBeJson: boolean): Body {
  if (bytes.length === 0) return {};
  if (!isUtf8(bytes) || bytes.includes(0)) return { base64: base64Of(bytes) };
  const text = bytes.toString();
  const json = mayBeJson ? tryJson(text) : undefined;
  // It stands four levels down in its file.
  if (typeof json !== 'object' || json === null || isTooDeep(json, MAX_DEPTH - 10)) return { text };
  return keepsItsNumbers(text) ? { json } : { text: indented(text) };
}

const base64Of = (bytes: Buffer): string => bytes.toString('base64').replace(/.{100}/g, '$&\n');

/** As data, `1.0` would become `1`, and an id of twenty digits would lose some. */
function keepsItsNumbers(text: string): boolean {
  let keeps = true;
  libraries.jsonc().visit(text, {
    onLiteralValue(value, offset, length) {
      if (typeof value === 'number' && String(value) !== text.slice(offset, offset + length)) keeps = false;
    },
  });
  return keeps;
}

/** A value on each line, for the sake of diffs. The library's own `applyEdits` copies the text for each edit. */
function indented(text: string): string {
  const parts: string[] = [];
  let done = 0;
  for (const edit of libraries.jsonc().format(text, undefined, { insertSpaces: true, tabSize: 2, eol: '\n' })) {
    parts.push(text.slice(done, edit.offset), edit.content);
    done = edit.offset + edit.length;
  }
  return parts.join('') + text.slice(done);
}

export function bytesOf({ json, text = '', base64 }: Body): Buffer {
  if (base64 !== undefined) return Buffer.from(base64, 'base64');
  return Buffer.from(json === undefined ? text : JSON.stringify(json));
}

/** With every text in it passed through `change`. Bytes are taken one a character, so that all the others stay. */
export function mapBody({ json, text, base64 }: Body, change: (text: string) => string): Body {
  if (json !== undefined) return { json: mapStrings(json, change) };
  if (text !== undefined) return { text: change(text) };
  return base64 === undefined ? {} : { base64: base64Of(mapBytes(Buffer.from(base64, 'base64'), change)) };
}

export const mapBytes = (bytes: Buffer, change: (text: string) => string): Buffer =>
  Buffer.from(change(bytes.toString('latin1')), 'latin1');
