import type { EventOf, TraceEvent } from '../core/trace.ts';
import { dropOldest } from '../util/drop-oldest.ts';
import { asText } from '../util/json.ts';
import { isTooDeep, stringOf } from './input/fields.ts';
import { IdMarks } from './input/id-marks.ts';

/** When something happened, and who did it. */
export interface Stamp {
  time?: number | undefined;
  subagent?: boolean;
  agent?: string | undefined;
}

type ResultFacts = Pick<EventOf<'result'>, 'started' | 'expected'>;

const CALLED = 1;
const ANSWERED = 2;
const MOST_EARLY_RESULTS = 32;

/** Where readers put what they find. It gives out each call once, and then at most one result for it. */
export class Sink {
  /** The lines, files or rows that could not be read. */
  unreadable = 0;
  events = 0;
  /** A reader may put a stage of its own in front of this. */
  see: (event: TraceEvent) => void;
  readonly #seeUnreadable: ((text: string) => void) | undefined;
  readonly #ids = new IdMarks();
  /** Results whose call has not come. Those whose call never comes are left out. */
  readonly #early = new Map<string, EventOf<'result'>>();
  #unnamed = 0;

  constructor(see: (event: TraceEvent) => void, seeUnreadable?: (text: string) => void) {
    this.see = see;
    this.#seeUnreadable = seeUnreadable;
  }

  /** Counts a line, file or row that could not be read. `content` is what there is of it, as text or as data. */
  skip(content?: unknown): void {
    this.unreadable++;
    if (this.#seeUnreadable && !isTooDeep(content)) this.#seeUnreadable(asText(content));
  }

  emit(event: TraceEvent, stamp: Stamp = {}): void {
    this.events++;
    this.see(stamped(event, stamp));
  }

  message(role: EventOf<'message'>['role'], text: unknown, stamp?: Stamp): void {
    if (typeof text === 'string' && text !== '') this.emit({ type: 'message', role, text }, stamp);
  }

  thought(text: unknown, stamp?: Stamp): void {
    if (typeof text === 'string' && text !== '') this.emit({ type: 'thought', text }, stamp);
  }

  /** An id for a call that the recording gives none. */
  newId(): string {
    return `call#${++this.#unnamed}`;
  }

  call(given: string | undefined, tool: unknown, input: unknown, stamp?: Stamp, blocked = false): void {
    const name = stringOf(tool);
    const isCut = isTooDeep(input);
    if (name === undefined || isCut) this.skip();
    if (name === undefined) return;
    const id = given ?? this.newId();
    const before = this.#ids.add(id, CALLED);
    if (before & CALLED) return;
    const call: EventOf<'call'> = { type: 'call', id, name, input: isCut ? {} : (input ?? {}) };
    if (blocked) call.blocked = true;
    this.emit(call, stamp);
    const early = before & ANSWERED ? this.#early.get(id) : undefined;
    if (early === undefined) return;
    this.#early.delete(id);
    this.emit(early);
  }

  result(id: string | undefined, ok: boolean, text: string, stamp: Stamp = {}, facts?: ResultFacts): void {
    if (id === undefined) return;
    const result: EventOf<'result'> = { type: 'result', id, ok, text };
    if (facts?.started !== undefined) result.started = facts.started;
    if (facts?.expected) result.expected = true;
    const before = this.#ids.add(id, ANSWERED);
    if (before === CALLED) this.emit(result, stamp);
    if (before !== 0) return;
    this.#early.set(id, stamped(result, stamp));
    dropOldest(this.#early, MOST_EARLY_RESULTS);
  }
}

function stamped<Event extends TraceEvent>(event: Event, { time, subagent, agent }: Stamp): Event {
  if (time !== undefined) event.time = time;
  if (subagent) event.subagent = true;
  if (agent) event.agent = agent;
  return event;
}
