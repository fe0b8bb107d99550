import { hasTooManyValues, tryJson } from '../../util/json.ts';
import { chunksOf, headOf, Unfinished } from './bytes.ts';
import { documentRecords } from './document.ts';

const NEWLINE = 10;
/** A list, an envelope of calls, or an object that is spread over lines. */
const DOCUMENT = /^(\[\s*([{\]]|null\b|$)|\{\s*"(schema|calls)"\s*:|\{[ \t\r]*\n\s*")/;

/** The JSON values of a file, one at a time. What cannot be parsed is given as its text. */
export function recordsOf(path: string): Iterable<unknown> {
  return DOCUMENT.test(headOf(path)) ? documentRecords(chunksOf(path)) : lineRecords(chunksOf(path));
}

function* lineRecords(chunks: Iterable<Buffer>): Generator<unknown> {
  const open = new Unfinished();
  for (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const line = open.finish(chunk, start, end);
      start = end + 1;
      if (line === '' || line === '\r') continue;
      const record = tryJson(line);
      if (record === undefined) yield* salvage(line);
      else yield record;
    }
    open.add(chunk.subarray(start));
  }
  const last = open.finish();
  const record = tryJson(last);
  yield* record === undefined ? salvage(last) : [record];
}

/** The whole objects at both ends of a line that is not one JSON value, and the line itself if anything is between them. */
function salvage(line: string): unknown[] {
  if (hasTooManyValues(line)) return [line];
  const first: unknown[] = [];
  const last: unknown[] = [];
  let rest = line.trim();
  while (rest.startsWith('{')) {
    const end = otherBrace(rest, 1) + 1;
    const record = tryJson(rest.slice(0, end));
    if (record === undefined) break;
    first.push(record);
    rest = rest.slice(end).trimStart();
  }
  // A recorder that was killed in the middle of a line goes on from there when it is started again.
  while (rest.endsWith('}')) {
    const start = otherBrace(rest, -1);
    const record = start < 0 ? undefined : tryJson(rest.slice(start));
    if (record === undefined) break;
    last.push(record);
    rest = rest.slice(0, start).trimEnd();
  }
  return [...first, ...(rest === '' ? [] : [line]), ...last.reverse()];
}

/** The position of the brace that matches the first character (step 1) or the last (step -1); else -1. */
function otherBrace(text: string, step: 1 | -1): number {
  let depth = 0;
  let inString = false;
  for (let at = step > 0 ? 0 : text.length - 1; at >= 0 && at < text.length; at += step) {
    const character = text[at];
    if (character === '"') {
      let slashes = 0;
      while (text[at - slashes - 1] === '\\') slashes++;
      if (slashes % 2 === 0) inString = !inString;
    } else if (!inString && (character === '{' || character === '}')) {
      depth += character === '{' ? 1 : -1;
      if (depth === 0) return at;
    }
  }
  return -1;
}
