import { isObject, type JsonObject, listOf, objectOf } from '../../util/json.ts';
import { contentText, idOf } from '../input/fields.ts';
import type { RecordReader } from '../reader.ts';
import type { Sink } from '../sink.ts';

export const reader: RecordReader = {
  format: 'cursor',
  claims: ({ type, role, message }) =>
    type === undefined && (role === 'user' || role === 'assistant') && isObject(message),
  open: (sink) => ({ read: (record) => read(record, sink) }),
};

function read({ role, message }: JsonObject, sink: Sink): void {
  if (role !== 'user' && role !== 'assistant') return;
  const { content } = objectOf(message);
  if (typeof content !== 'string' && !Array.isArray(content)) {
    sink.skip(message);
    return;
  }
  if (role === 'assistant') sink.emit({ type: 'turn' });
  sink.message(role, content);
  for (const block of listOf(content).map(objectOf)) {
    if (block.type === 'text') sink.message(role, block.text);
    else if (block.type === 'thinking') sink.thought(block.thinking);
    else if (block.type === 'tool_use') sink.call(idOf(block.id), block.name, block.input);
    else if (block.type === 'tool_result') {
      sink.result(idOf(block.tool_use_id), block.is_error !== true, contentText(block.content));
    }
  }
}
