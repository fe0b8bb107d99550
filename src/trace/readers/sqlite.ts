import type { JsonObject } from '../../util/json.ts';
import { isDatabase, type OpenDatabase, readDatabase, readRow } from '../input/database.ts';
import { timeOf } from '../input/fields.ts';
import { KesokuHistory } from '../input/kesoku-history.ts';
import type { PathReader } from '../reader.ts';
import type { Sink } from '../sink.ts';

export const reader: PathReader = {
  format: 'sqlite',
  owns: (_path, head) => isDatabase(head),
  read: (path, sink) => readDatabase(path, (opened) => readSessions(opened, sink)),
};

/** Whole sessions in the order in which they began. Only row numbers are sorted, so that little is held. */
const IN_ORDER = `
  WITH starts AS (SELECT session_id, min(timestamp) AS began FROM messages GROUP BY session_id)
  SELECT messages.rowid AS number FROM messages JOIN starts ON starts.session_id IS messages.session_id
  ORDER BY began, messages.session_id, timestamp, messages.rowid`;

/** Our own database is written in order, and some of its messages have no time. */
const AS_WRITTEN = 'SELECT rowid AS number FROM messages ORDER BY rowid';

function readSessions({ database, sessions, isOwn }: OpenDatabase, sink: Sink): void {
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
      readRow(row, history, sink);
    }
  } finally {
    order.finalize();
    select.finalize();
  }
}
