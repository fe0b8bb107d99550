import { chmodSync, copyFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_VERSION, tooNew, UPGRADE } from '../../core/stored.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { type Database, openDatabase } from '../../system/sqlite.ts';
import { messageOf } from '../../util/errors.ts';
import { isFile } from '../../util/files.ts';
import { isObject, type JsonObject } from '../../util/json.ts';
import { reading } from '../input/bytes.ts';
import { argumentsOf, timeOf } from '../input/fields.ts';
import { KesokuHistory } from '../input/kesoku-history.ts';
import { type PathReader, unreadable } from '../reader.ts';
import type { Sink } from '../sink.ts';

export const reader: PathReader = {
  format: 'sqlite',
  owns: (_path, head) => head?.startsWith('SQLite format 3\0') ?? false,
  async read(path, sink) {
    // Opening a database folds its WAL into it, so only a copy is opened.
    const scratch = scratchDir();
    try {
      const database = await openDatabase(reading(() => copyInto(scratch.path, realpathSync(path))));
      try {
        readSessions(database, sink);
      } catch (error) {
        if ((error as Error).name !== 'SQLite3Error') throw error;
        throw unreadable(`is a database whose messages cannot be read (${messageOf(error)})`);
      } finally {
        database.close();
      }
    } finally {
      scratch.remove();
    }
  },
};

function copyInto(dir: string, path: string): string {
  const copy = join(dir, 'copy.db');
  for (const ending of ['', '-wal', '-journal'].filter((ending) => isFile(path + ending))) {
    copyFileSync(path + ending, copy + ending);
    chmodSync(copy + ending, 0o600);
  }
  return copy;
}

/** Whole sessions in the order in which they began. Only row numbers are sorted, so that little is held. */
const IN_ORDER = `
  WITH starts AS (SELECT session_id, min(timestamp) AS began FROM messages GROUP BY session_id)
  SELECT messages.rowid AS number FROM messages JOIN starts ON starts.session_id IS messages.session_id
  ORDER BY began, messages.session_id, timestamp, messages.rowid`;

/** Our own database is written in order, and some of its messages have no time. */
const AS_WRITTEN = 'SELECT rowid AS number FROM messages ORDER BY rowid';

function readSessions(database: Database, sink: Sink): void {
  // This build has no shared memory, and reads a WAL only under an exclusive lock.
  database.exec('PRAGMA locking_mode = EXCLUSIVE');
  const tables = database.all("SELECT name FROM sqlite_master WHERE type = 'table'").map(({ name }) => name);
  const sessions: JsonObject[] = tables.includes('sessions') ? database.all('SELECT * FROM sessions') : [];
  // Kesoku's user_version is its own affair.
  const isOwn = sessions.some((session) => 'plugin' in session);
  const version = Number(database.get('PRAGMA user_version')?.user_version);
  if (isOwn && version > DATABASE_VERSION) throw unreadable(tooNew(`version ${version} of traces.db`), UPGRADE);
  if (!tables.includes('messages')) throw unreadable('is a database with no table named messages');
  const byId = new Map(sessions.map((session) => [session.id, session]));
  const history = new KesokuHistory(sink);
  const order = database.prepare(isOwn ? AS_WRITTEN : IN_ORDER);
  const select = database.prepare('SELECT * FROM messages WHERE rowid = ?');
  try {
    for (const { number } of order.iterate()) {
      const row: JsonObject = select.all([number as number])[0] ?? {};
      const session = byId.get(row.session_id);
      byId.delete(row.session_id);
      if (session && session.system_prompt !== row.content) {
        sink.message('system', session.system_prompt, { time: timeOf(session.created_at) });
      }
      const metadata = argumentsOf(row.metadata || '{}');
      if (isObject(metadata) || row.role !== 'tool') history.message({ ...row, metadata });
      else sink.skip(row.metadata);
    }
  } finally {
    order.finalize();
    select.finalize();
  }
}
