import { tryJson } from '../../util/json.ts';
import { Unfinished } from './bytes.ts';

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE, SPACE] = Buffer.from('"\\,[]{} ');
const CALLS_KEY = /"calls"\s*:\s*$/;

function parsedOrText(text: string): unknown {
  const value = tryJson(text);
  return value === undefined ? text : value;
}

/**
 * Splits JSON that is not one record a line, without holding it whole. It gives the items of a list at the top, and
 * each object at the top. The items under such an object's `calls` come singly, and then the object without them.
 */
class Splitter {
  #depth = 0;
  #inString = false;
  #escaped = false;
  /** The depth of the items of the list being split; 0 outside one. */
  #itemDepth = 0;
  /** What has been read of the object at the top, up to its last list. */
  #shell = '';
  #stray = false;
  readonly #open = new Unfinished();

  read(chunk: Buffer): unknown[] {
    const found: unknown[] = [];
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      if (this.#inString) {
        at = this.#skipString(chunk, at);
        continue;
      }
      const byte = chunk[at] as number;
      if (this.#depth === 0) {
        if (byte === OPEN || byte === OPEN_LIST) {
          this.#depth = 1;
          this.#itemDepth = byte === OPEN_LIST ? 1 : 0;
          start = byte === OPEN_LIST ? at + 1 : at;
        } else if (byte > (SPACE as number) && byte < 0x80) this.#stray = true;
      } else if (byte === QUOTE) this.#inString = true;
      else if (this.#depth === this.#itemDepth && (byte === COMMA || byte === CLOSE_LIST)) {
        const item = this.#open.finish(chunk, start, at);
        if (item.trim() !== '') found.push(parsedOrText(item));
        start = byte === COMMA ? at + 1 : at;
        if (byte === COMMA) continue;
        this.#itemDepth = 0;
        this.#depth--;
      } else if (byte === OPEN || byte === OPEN_LIST) {
        if (++this.#depth !== 2 || byte === OPEN || this.#itemDepth !== 0) continue;
        const before = this.#open.finish(chunk, start, at);
        this.#shell += `${before}[`;
        start = at + 1;
        if (CALLS_KEY.test(before)) this.#itemDepth = 2;
      } else if ((byte === CLOSE || byte === CLOSE_LIST) && this.#depth > this.#itemDepth && --this.#depth === 0) {
        found.push(parsedOrText(this.#shell + this.#open.finish(chunk, start, at + 1)));
        this.#shell = '';
      }
    }
    if (this.#depth > 0) this.#open.add(chunk.subarray(start), this.#shell.length);
    return found;
  }

  /** What is left of a file that was cut off. */
  end(): unknown[] {
    if (this.#depth === 0) return this.#stray ? [undefined] : [];
    const rest = this.#open.finish();
    const last = this.#itemDepth > 0 ? tryJson(rest) : undefined;
    const shell = this.#itemDepth === 2 ? tryJson(`${this.#shell}]}`) : undefined;
    return [...[last, shell].filter((value) => value !== undefined), this.#shell + rest];
  }

  /** The position of the closing quote, or the end of the chunk. */
  #skipString(chunk: Buffer, from: number): number {
    let at = this.#escaped ? from + 1 : from;
    while (at < chunk.length && chunk[at] !== QUOTE) at += chunk[at] === BACKSLASH ? 2 : 1;
    this.#escaped = at > chunk.length;
    this.#inString = at >= chunk.length;
    return at;
  }
}

export function* documentRecords(chunks: Iterable<Buffer>): Generator<unknown> {
  const splitter = new Splitter();
  for (const chunk of chunks) yield* splitter.read(chunk);
  yield* splitter.end();
}
