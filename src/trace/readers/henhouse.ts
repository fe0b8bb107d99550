import { type JsonObject, listOf, objectOf } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { dataText, idOf } from '../input/fields.ts';
import { IdMarks } from '../input/id-marks.ts';
import { type RecordReader, unreadable } from '../reader.ts';

const VERSION = 'henhouse.tools.v1';

const isEnvelope = ({ schema, calls }: JsonObject): boolean =>
  Array.isArray(calls) || (typeof schema === 'string' && schema.startsWith('henhouse.'));

export const reader: RecordReader = {
  format: 'henhouse',
  claims: (record) =>
    isEnvelope(record) || (typeof record.name === 'string' && 'input' in record && record.type === undefined),
  open(sink) {
    const ids = new IdMarks();
    const calls = new IdMarks();

    function readCall({ id: given, name, input, is_subagent }: JsonObject): void {
      let id = idOf(given);
      if (id !== undefined) {
        // These files are also written by hand, where one id on two different calls is a slip and not a repeat.
        if (!calls.isNew(dataText([id, name, input]))) return;
        if (!ids.isNew(id)) id = undefined;
      }
      sink.call(id, name, input, { subagent: is_subagent === true });
    }

    return {
      read(record) {
        if (!isEnvelope(record)) return readCall(record);
        if (record.schema !== VERSION) {
          const found =
            record.schema === undefined ? 'no schema' : `the schema ${excerpt(dataText(record.schema), 60)}`;
          throw unreadable(
            `is a list of calls with ${found}`,
            `Write it as ${VERSION}, or use the original recording.`,
          );
        }
        for (const call of listOf(record.calls)) readCall(objectOf(call));
      },
    };
  },
};
