import { renderJson } from '../../report/json.ts';
import { EXIT } from '../../util/errors.ts';
import { asText } from '../../util/json.ts';
import { oneLine, safeToPrint } from '../../util/printable.ts';
import { count, excerpt } from '../../util/text.ts';
import { print } from '../output.ts';
import { readOrGiveUp } from '../recording.ts';

interface Shown {
  name: string;
  input: unknown;
  subagent: boolean;
  id: string;
  ok?: boolean;
  /** Its start. */
  result?: string;
}

export async function run(file: string, { json }: { json?: boolean }): Promise<number> {
  const calls: Shown[] = [];
  const waiting = new Map<string, Shown>();
  const { format, unreadable } = await readOrGiveUp(file, (event) => {
    if (event.type === 'call') {
      const { name, input, subagent = false, id } = event;
      const call = { name, input: json ? input : copy(excerpt(asText(input), 160)), subagent, id };
      calls.push(call);
      waiting.set(id, call);
    }
    if (event.type !== 'result') return;
    Object.assign(waiting.get(event.id) ?? {}, { ok: event.ok, result: copy(excerpt(event.text, json ? 2000 : 100)) });
    waiting.delete(event.id);
  });
  if (json) {
    await print(renderJson({ format, calls, unreadable }));
    return EXIT.passed;
  }
  const width = String(calls.length).length;
  const lines = calls.map(({ name, input, subagent, ok, result }, index) => {
    const line = `${subagent ? '  (subagent) ' : ''}${name} ${input}${ok === false ? `  failed: ${result}` : ''}`;
    return `${String(index + 1).padStart(width)}  ${oneLine(line)}`;
  });
  const total = `${count(calls.length, 'call')} in the ${format} format${unreadable > 0 ? `; ${count(unreadable, 'line')} could not be read` : ''}`;
  await print(safeToPrint(`${[...lines, total].join('\n')}\n`));
  return EXIT.passed;
}

/** A slice of a text keeps all of that text in memory. */
const copy = (text: string): string => Buffer.from(text).toString();
