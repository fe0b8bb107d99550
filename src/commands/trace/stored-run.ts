// The cases of a traces.db, each by itself, as one file with an index.

import { dirname, join, resolve } from 'node:path';
import type { TraceEvent } from '../../core/trace.ts';
import { DATABASE_FILE, type Session } from '../../report/traces/database.ts';
import type { Failure } from '../../report/viewer/data.ts';
import { embedPage, renderIndex, renderPage, unreadableNotes } from '../../report/viewer/html.ts';
import type { Ending } from '../../report/viewer/timeline.ts';
import type { Database } from '../../system/sqlite.ts';
import { headOf } from '../../trace/input/bytes.ts';
import { isDatabase, readDatabase, readRow } from '../../trace/input/database.ts';
import { argumentsOf, dataText, stringOf, tokensOf } from '../../trace/input/fields.ts';
import { KesokuHistory } from '../../trace/input/kesoku-history.ts';
import { Sink } from '../../trace/sink.ts';
import { isFile, relativePath } from '../../util/files.ts';
import { type JsonObject, listOf, objectOf } from '../../util/json.ts';
import { casePage, excerptForPage, indexEntry } from './page.ts';

/** PLUGIN/EVAL/CASE */
const DEEPEST_CASE = 3;
const VERDICT_UNKNOWN = 'These are the cases that have traces. The report has the verdict of the run.';

/** Where the database would be, if `path` is a folder of --trace-dir, one case's folder in it, or the database itself. */
export function databaseAt(path: string): string {
  if (isFile(path)) return path;
  const folders = Array.from({ length: DEEPEST_CASE + 1 }, (_, up) => join(path, '../'.repeat(up)));
  return folders.map((dir) => join(dir, DATABASE_FILE)).find(isFile) ?? join(path, DATABASE_FILE);
}

/** Undefined where `file` is not a database of --trace-dir, or has nothing at `path`. */
export async function renderStoredRun(file: string, path: string): Promise<Buffer | undefined> {
  if (!isFile(file) || !isDatabase(headOf(file))) return undefined;
  return readDatabase(file, ({ database, sessions, isOwn, tables }) => {
    if (!isOwn) return undefined;
    const notes = tables.includes('notes') ? database.all('SELECT * FROM notes') : [];
    const notesOf = (id: string | null) =>
      notes.filter((note) => note.session_id === id).map(({ text }) => dataText(text));
    const read = (row: JsonObject) => {
      const session = sessionOf(row);
      const { events, ending, unreadable } = readCase(database, session);
      return { events, facts: { session, ending, notes: [...notesOf(session.id), ...unreadableNotes(unreadable)] } };
    };
    const wanted = isFile(path) ? '.' : relativePath(dirname(resolve(file)), resolve(path));
    if (wanted !== '.') {
      const [one] = sessions.filter(({ id }) => id === wanted).map(read);
      return one && renderPage(casePage(one.facts, one.events));
    }
    const pages = sessions.map((row, index) => {
      const id = `case-${index + 1}`;
      const { events, facts } = read(row);
      return { entry: indexEntry(facts, `#${id}`), parts: embedPage(id, casePage(facts, events, '#')) };
    });
    const cases = pages.map(({ entry }) => entry);
    const embedded = pages.flatMap(({ parts }) => parts);
    return renderIndex({ cases, notes: tables.includes('notes') ? notesOf(null) : [VERDICT_UNKNOWN] }, embedded);
  });
}

function readCase(
  database: Database,
  { id, failures }: Session,
): { events: TraceEvent[]; ending: Ending | undefined; unreadable: number } {
  const excerpt = excerptForPage(failures);
  // The sink counts a gap as unreadable, but the page shows it as what it is.
  let gaps = 0;
  const sink = new Sink((event) => {
    if (event.type === 'gap') gaps++;
    excerpt.see(event);
  });
  const history = new KesokuHistory(sink);
  let ending: Ending | undefined;
  const select = database.prepare('SELECT * FROM messages WHERE session_id = ? ORDER BY rowid');
  try {
    for (const row of select.iterate([id])) {
      if (row.type === 'outcome') ending = endingOf(row);
      else readRow(row, history, sink);
    }
  } finally {
    select.finalize();
  }
  return { events: excerpt.finish(), ending, unreadable: sink.unreadable - gaps };
}

function sessionOf(row: JsonObject): Session {
  const reason = stringOf(row.reason);
  // Older databases have only the first reason.
  const failures = listOf(argumentsOf(row.failures) ?? (reason && [{ reason }]));
  return {
    id: dataText(row.id),
    title: dataText(row.title),
    plugin: dataText(row.plugin),
    eval: dataText(row.eval),
    status: row.status === 'passed' || row.status === 'skipped' ? row.status : 'failed',
    recording: stringOf(row.recording),
    failures: failures.map(objectOf).map(failureOf),
  };
}

function failureOf({ reason, expected, actual, fix, calls, callCount }: JsonObject): Failure {
  return {
    reason: dataText(reason),
    expected: stringOf(expected),
    actual: stringOf(actual),
    fix: stringOf(fix),
    calls: listOf(calls).map(dataText),
    callCount: tokensOf(callCount),
  };
}

function endingOf({ content, metadata }: JsonObject): Ending {
  const { status, expected } = objectOf(argumentsOf(metadata));
  return { status: status === 'failed' ? status : 'completed', text: dataText(content), expected: expected === true };
}
