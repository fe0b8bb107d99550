// The SQLite files of Kesoku and of --trace-dir.
import { chmodSync, copyFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_VERSION, tooNew, UPGRADE } from '../../core/stored.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { type Database, openDatabase } from '../../system/sqlite.ts';
import { messageOf } from '../../util/errors.ts';
import { isFile } from '../../util/files.ts';
import { isObject, type JsonObject } from '../../util/json.ts';
import { unreadable } from '../reader.ts';
import type { Sink } from '../sink.ts';
import { reading } from './bytes.ts';
import { argumentsOf } from './fields.ts';
import type { KesokuHistory } from './kesoku-history.ts';

export interface OpenDatabase {
  database: Database;
  tables: unknown[];
  sessions: JsonObject[];
  /** It was written by --trace-dir. */
  isOwn: boolean;
}

export const isDatabase = (head: string | undefined): boolean => head?.startsWith('SQLite format 3\0') ?? false;

/** Opening a database folds its WAL into it, so `read` is given a copy. */
export async function readDatabase<T>(path: string, read: (opened: OpenDatabase) => T): Promise<T> {
  const scratch = scratchDir();
  try {
    const database = await openDatabase(reading(() => copyInto(scratch.path, realpathSync(path))));
    try {
      return read(checked(database));
    } catch (error) {
      if ((error as Error).name !== 'SQLite3Error') throw error;
      throw unreadable(`is a database whose messages cannot be read (${messageOf(error)})`);
    } finally {
      database.close();
    }
  } finally {
    scratch.remove();
  }
}

/** One row of `messages`. */
export function readRow(row: JsonObject, history: KesokuHistory, sink: Sink): void {
  const metadata = argumentsOf(row.metadata || '{}');
  if (isObject(metadata) || row.role !== 'tool') history.message({ ...row, metadata });
  else sink.skip(row.metadata);
}

function copyInto(dir: string, path: string): string {
  const copy = join(dir, 'copy.db');
  for (const ending of ['', '-wal', '-journal'].filter((ending) => isFile(path + ending))) {
    copyFileSync(path + ending, copy + ending);
    chmodSync(copy + ending, 0o600);
  }
  return copy;
}

function checked(database: Database): OpenDatabase {
  // This build has no shared memory, and reads a WAL only under an exclusive lock.
  database.exec('PRAGMA locking_mode = EXCLUSIVE');
  const tables = database.all("SELECT name FROM sqlite_master WHERE type = 'table'").map(({ name }) => name);
  const sessions: JsonObject[] = tables.includes('sessions') ? database.all('SELECT * FROM sessions') : [];
  // Kesoku's user_version is its own affair.
  const isOwn = sessions.some((session) => 'plugin' in session);
  const version = Number(database.get('PRAGMA user_version')?.user_version);
  if (isOwn && version > DATABASE_VERSION) throw unreadable(tooNew(`version ${version} of traces.db`), UPGRADE);
  if (!tables.includes('messages')) throw unreadable('is a database with no table named messages');
  return { database, tables, sessions, isOwn };
}
