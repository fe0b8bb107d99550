// Turns the notes of a server's processes into the lines of its own files. The plugin could have written any of them.
import { lstatSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { FileLines } from '../../core/report.ts';
import { orUndefined } from '../../util/errors.ts';
import { isInside, readIfExists } from '../../util/files.ts';
import { isObject, type JsonObject, listOf, tryJson } from '../../util/json.ts';
import { type FileNote, NOTES, type ScriptNote } from './notes.ts';
import { findScriptLines } from './script.ts';

const MOST_BYTES = 64 * 1024 * 1024;

/** Only files under `root` count. A file may have several entries. */
export function readLines(folders: string[], root: string): FileLines[] {
  const isOwn = (file: string) => isInside(root, file) && !relative(root, file).includes('node_modules');
  const readOwn = (file: string) => (isOwn(file) ? readPlainFile(file) : undefined);
  const notes = folders
    .flatMap((folder) => readPlainFile(join(folder, NOTES))?.split('\n') ?? [])
    .map((line) => tryJson(line))
    .filter(isObject);
  const ofScripts = groupByScript(notes).flatMap((runs) => findScriptLines(runs, readOwn));
  return [...notes.flatMap(toFileNote), ...ofScripts]
    .filter(({ file }) => isOwn(file))
    .map(({ file, lines = [], reached = [] }) => ({ file, lines, reached }));
}

/** A link could lead anywhere, and a pipe would never end. */
function readPlainFile(file: string): string | undefined {
  const stats = orUndefined(() => lstatSync(file));
  return stats?.isFile() && stats.size <= MOST_BYTES ? readIfExists(file) : undefined;
}

const listNumbers = (value: unknown): number[] => listOf(value).filter((each) => typeof each === 'number');

function toFileNote({ file, lines, reached }: JsonObject): FileNote[] {
  return typeof file === 'string' ? [{ file, lines: listNumbers(lines), reached: listNumbers(reached) }] : [];
}

function groupByScript(notes: JsonObject[]): [ScriptNote, ...ScriptNote[]][] {
  const scripts = new Map<string, [ScriptNote, ...ScriptNote[]]>();
  for (const { url, text, ranges } of notes) {
    if (typeof url !== 'string') continue;
    const run = { url, text: typeof text === 'string' ? text : undefined, ranges: listOf(ranges).map(listNumbers) };
    scripts.set(url, [run, ...(scripts.get(url) ?? [])]);
  }
  return [...scripts.values()];
}
