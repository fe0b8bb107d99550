// Finds the source lines of a script that Node.js ran, through its source map if it has one.
import { fileURLToPath } from 'node:url';
import { decode } from '@jridgewell/sourcemap-codec';
import { orUndefined } from '../../util/errors.ts';
import { listOf, objectOf, tryJson } from '../../util/json.ts';
import type { FileNote, ScriptNote } from './notes.ts';

/** With no source map, the lines of a bundle's dependencies cannot be told from its own. */
const BUNDLED = /^[ \t]{0,40}\/\/.{0,200}node_modules\/|^.{5000}/m;
const STARTS_CODE = /[\w$'"`]/;

/** A place in the script where code starts, and the line that it was made from. */
interface Spot {
  offset: number;
  file: string;
  line: number;
}

/** Gives nothing for a file that is not the plugin's own. */
type ReadOwn = (file: string) => string | undefined;

/** `runs` are the notes of one script, one from each process that loaded it. */
export function findScriptLines(runs: [ScriptNote, ...ScriptNote[]], readOwn: ReadOwn): FileNote[] {
  const [{ url, text: compiled }] = runs;
  const file = toPath(url);
  const text = compiled ?? (file && readOwn(file)?.replace(/^\uFEFF/, ''));
  if (!file || !text) return [];
  const spots = findMappedSpots(text, url, readOwn) ?? findPlainSpots(text, file);
  const notes = new Map<string, Required<FileNote>>();
  const marks = runs.map(({ ranges }) => markWhatRan(ranges, text.length));
  for (const spot of spots) {
    const note = notes.get(spot.file) ?? { file: spot.file, lines: [], reached: [] };
    notes.set(spot.file, note);
    note.lines.push(spot.line);
    if (marks.some((ran) => ran[spot.offset])) note.reached.push(spot.line);
  }
  return [...notes.values()];
}

const toPath = (address: string, base?: string): string | undefined =>
  orUndefined(() => fileURLToPath(new URL(address, base)));

function markWhatRan(ranges: number[][], length: number): Uint8Array {
  const ran = new Uint8Array(length);
  for (const [start, end, count] of ranges) ran.fill(count ? 1 : 0, start, end);
  return ran;
}

function findLineStarts(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
}

/** The first word of each line that is no comment. */
function findPlainSpots(text: string, file: string): Spot[] {
  if (BUNDLED.test(text)) return [];
  const starts = findLineStarts(text);
  return text.split('\n').flatMap((code, index) => {
    const column = /^\s*(\/[/*]|\*|#!)/.test(code) ? -1 : code.search(STARTS_CODE);
    return column < 0 ? [] : { offset: (starts[index] ?? 0) + column, file, line: index + 1 };
  });
}

/** Undefined where it has no source map that can be read. */
function findMappedSpots(text: string, url: string, readOwn: ReadOwn): Spot[] | undefined {
  const { map, base } = readSourceMap(text, url, readOwn) ?? {};
  const { mappings, sources, sourceRoot } = objectOf(map);
  if (typeof mappings !== 'string') return undefined;
  const prefix = sourceRoot ? String(sourceRoot).replace(/\/?$/, '/') : '';
  const files = listOf(sources).map((source) => toPath(prefix + String(source), base));
  const starts = findLineStarts(text);
  return decode(mappings).flatMap((segments, index) =>
    segments.flatMap(([column, source = -1, line = 0]) => {
      const offset = (starts[index] ?? text.length) + column;
      const file = files[source];
      // Comments and closing brackets are mapped too.
      return file && STARTS_CODE.test(text[offset] ?? '') ? { offset, file, line: line + 1 } : [];
    }),
  );
}

/** `base` is the address from which the map's own paths start. */
function readSourceMap(text: string, url: string, readOwn: ReadOwn): { map: unknown; base: string } | undefined {
  const address = [...text.matchAll(/^\/\/# sourceMappingURL=(\S+)/gm)].at(-1)?.[1];
  if (address === undefined) return undefined;
  if (address.startsWith('data:')) {
    const json = Buffer.from(address.slice(address.indexOf(',') + 1), 'base64').toString();
    return { map: tryJson(json), base: url };
  }
  const file = toPath(address, url);
  return file ? { map: tryJson(readOwn(file) ?? ''), base: new URL(address, url).href } : undefined;
}
