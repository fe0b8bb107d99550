import { DATABASE_VERSION } from '../../core/stored.ts';
import { type Database, openDatabase } from '../../system/sqlite.ts';
import { CannotRun, messageOf } from '../../util/errors.ts';
import type { Failure, Verdict } from '../viewer/data.ts';
import { type Message, safe } from './messages.ts';

export const DATABASE_FILE = 'traces.db';

// A public format (docs/viewer.md).
const SCHEMA = `
PRAGMA user_version = ${DATABASE_VERSION};
CREATE TABLE IF NOT EXISTS sessions (
  id TEXT PRIMARY KEY, title TEXT, plugin TEXT, eval TEXT, status TEXT, reason TEXT, created_at REAL, updated_at REAL,
  recording TEXT, failures TEXT
);
CREATE TABLE IF NOT EXISTS messages (
  id TEXT PRIMARY KEY, session_id TEXT NOT NULL REFERENCES sessions (id), role TEXT, sender TEXT, type TEXT,
  content TEXT, metadata TEXT, timestamp REAL, status TEXT, parent_id TEXT
);
CREATE TABLE IF NOT EXISTS notes (session_id TEXT, text TEXT);
CREATE INDEX IF NOT EXISTS messages_by_session ON messages (session_id);`;

export interface Session {
  id: string;
  title: string;
  plugin: string;
  eval: string;
  status: Verdict;
  /** The name of the file that a `trace` eval checked. */
  recording?: string;
  failures: Failure[];
}

/** Adds one session, whole or not at all. `fill` gives its messages in order. */
export function addSession(
  file: string,
  session: Session,
  fill: (add: (message: Message) => void) => Promise<void>,
): Promise<void> {
  return inTransaction(file, async (database) => {
    const { id, title, plugin, status, recording = null, failures } = session;
    const reason = failures[0]?.reason ?? null;
    const facts = [id, title, plugin, session.eval, status, reason, recording, JSON.stringify(safe(failures))];
    database.run('INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, NULL, NULL, ?, ?)', facts);
    await addMessages(database, id, fill);
    database.run(
      `UPDATE sessions SET (created_at, updated_at) =
        (SELECT min(timestamp), max(timestamp) FROM messages WHERE session_id = sessions.id) WHERE id = ?`,
      [id],
    );
  });
}

/** What stands at the top of a page. The index has no session. */
export type Note = [session: string | null, text: string];

export function addNotes(file: string, notes: Note[]): Promise<void> {
  return inTransaction(file, async (database) => {
    for (const note of notes) database.run('INSERT INTO notes VALUES (?, ?)', safe(note));
  });
}

async function inTransaction(file: string, write: (database: Database) => Promise<void>): Promise<void> {
  const database = await openDatabase(file);
  try {
    database.exec(`PRAGMA synchronous = OFF; BEGIN; ${SCHEMA}`);
    await write(database);
    database.exec('COMMIT');
  } catch (error) {
    if ((error as Error).name !== 'SQLite3Error') throw error;
    throw new CannotRun(
      `Could not write ${file}: ${messageOf(error)}. Check the free space, or give trace-dir another folder.`,
    );
  } finally {
    database.close();
  }
}

async function addMessages(database: Database, session: string, fill: Parameters<typeof addSession>[2]): Promise<void> {
  const insert = database.prepare('INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)');
  try {
    await fill(({ id, role, sender, type, content, metadata, timestamp, status, parent_id }) => {
      insert.run([id, session, role, sender, type, content, JSON.stringify(metadata), timestamp, status, parent_id]);
    });
  } finally {
    insert.finalize();
  }
}
