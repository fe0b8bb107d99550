// Events as messages in Kesoku's shape, which the turn logs and the database share.

import { decisionText, gapText } from '../../core/steps.ts';
import type { TraceEvent } from '../../core/trace.ts';
import { dropOldest } from '../../util/drop-oldest.ts';
import { type JsonObject, mapStrings } from '../../util/json.ts';
import { redact } from '../../util/secrets.ts';
import { shorten } from '../../util/shorten.ts';
import type { Ending } from '../viewer/timeline.ts';

const LONGEST_TEXT = 200_000;
/** Some formats have no results at all. */
const MOST_AWAITED = 10_000;

export interface Message {
  id: string;
  role: 'system' | 'user' | 'assistant' | 'tool';
  sender: string;
  type: string;
  content: string;
  metadata: JsonObject;
  /** Seconds since 1970. */
  timestamp: number | null;
  status: 'responded';
  parent_id: string | null;
}

type Content = Pick<Message, 'role' | 'type' | 'content'> & Partial<Pick<Message, 'sender' | 'metadata' | 'parent_id'>>;

/** A plugin's value, without secrets and with its huge texts cut. */
export const safe = <T>(value: T): T => mapStrings(value, (text) => shorten(text, LONGEST_TEXT));

export class Messages {
  readonly #session: string;
  readonly #awaited = new Map<string, { id: string; name: string }>();
  #count = 0;

  constructor(session: string) {
    this.#session = session;
  }

  of(event: TraceEvent): Message {
    const id = this.#nextId();
    if (event.type === 'call') this.#awaited.set(event.id, { id, name: redact(event.name) });
    dropOldest(this.#awaited, MOST_AWAITED);
    return complete(id, this.#contentOf(event), event);
  }

  ending({ status, text, expected }: Ending): Message {
    const content = safe(text);
    const metadata = { status, expected: expected || undefined };
    return complete(this.#nextId(), { role: 'system', type: 'outcome', content, metadata });
  }

  #nextId(): string {
    return `${this.#session}#${++this.#count}`;
  }

  #contentOf(event: TraceEvent): Content {
    switch (event.type) {
      case 'message':
        return { role: event.role, type: 'text', content: safe(event.text) };
      case 'thought':
        return { role: 'assistant', type: 'thought', content: safe(event.text) };
      case 'turn':
        return {
          role: 'system',
          type: 'turn',
          content: safe(event.model ?? ''),
          metadata: { ...event.usage, partial: event.partial },
        };
      case 'call': {
        const [name, input, id] = safe([event.name, event.input ?? {}, event.id] as const);
        const metadata = { tool_name: name, tool_arguments: input, tool_call_id: id, blocked: event.blocked };
        return { role: 'tool', type: 'tool_call', sender: name, content: name, metadata };
      }
      case 'result': {
        const call = this.#awaited.get(event.id);
        this.#awaited.delete(event.id);
        const [content, id] = safe([event.text, event.id] as const);
        const metadata = {
          tool_name: call?.name,
          tool_call_id: id,
          [event.ok ? 'tool_result' : 'tool_error']: content,
          started: safe(event.started),
          expected: event.expected,
        };
        return { role: 'tool', type: 'tool_result', sender: call?.name, content, metadata, parent_id: call?.id };
      }
      default: {
        const { type, time: _time, subagent: _subagent, agent: _agent, ...facts } = event;
        const text = event.type === 'gap' ? gapText(event) : decisionText(event);
        return { role: 'system', type, content: safe(text), metadata: safe(facts) };
      }
    }
  }
}

function complete(id: string, given: Content, event?: TraceEvent): Message {
  const { role, sender = role, type, content, metadata = {}, parent_id = null } = given;
  return {
    id,
    role,
    sender,
    type,
    content,
    metadata: event?.subagent ? { ...metadata, subagent: true, agent: safe(event.agent) } : metadata,
    timestamp: event?.time === undefined ? null : event.time / 1000,
    status: 'responded',
    parent_id,
  };
}
