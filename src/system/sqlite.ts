import type { Database } from 'node-sqlite3-wasm';

export type { Database };

/** Opens or creates a SQLite file, which the caller closes. Node 20 has no SQLite, so this one is WebAssembly. */
export async function openDatabase(path: string): Promise<Database> {
  const { default: sqlite } = await import('node-sqlite3-wasm');
  return new sqlite.Database(path);
}
