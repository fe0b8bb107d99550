import { addToGap } from '../core/gap.ts';
import { type EventOf, emptyGap, type TraceEvent } from '../core/trace.ts';
import { shortenData, shortenText, sizeOf } from '../util/shorten.ts';

export interface ExcerptLimits {
  /** How many steps of the start are kept, and how many of the end. A call with its result is one step. */
  steps: number;
  /** The characters that each end has for long texts. The calls at fault have half as many again. */
  characters: number;
  longestText: number;
}

/** What is left of a text for which there is no room. */
const SHORT_TEXT = 400;

/** The start, the end and the calls at fault of a recording, in memory that does not grow with it. */
export class Excerpt {
  readonly #limits: ExcerptLimits;
  readonly #isAtFault: (callId: string) => boolean;
  /** The start, and then what was kept of the middle. */
  readonly #kept: TraceEvent[] = [];
  readonly #keptCalls = new Set<string>();
  #gap: EventOf<'gap'> | undefined;
  #startSteps = 0;
  #startRoom: number;
  #faultRoom: number;
  /** The end is two queues: its newest events, whose texts are long, and the ones before those. */
  readonly #newest = new Queue();
  readonly #older = new Queue();
  #endSteps = 0;
  #endRoom: number;

  /** `isAtFault` is asked about a call only after `see` was given it. */
  constructor(limits: ExcerptLimits, isAtFault: (callId: string) => boolean = () => false) {
    this.#limits = limits;
    this.#isAtFault = isAtFault;
    this.#startRoom = limits.characters;
    this.#endRoom = limits.characters;
    this.#faultRoom = limits.characters / 2;
  }

  see(whole: TraceEvent): void {
    const event = shortened(whole, this.#limits.longestText);
    if (this.#startSteps < this.#limits.steps) this.#addToStart(event);
    else this.#addToEnd(event);
  }

  /** Called once, after the last event. A `gap` stands wherever something was left out. */
  finish(): TraceEvent[] {
    const gap = this.#gap;
    for (const event of [...this.#older.takeAll(), ...this.#newest.takeAll()]) {
      if (gap && event.type === 'result' && !this.#keptCalls.has(event.id)) addToGap(gap, event);
      else this.#keep(event);
    }
    return this.#kept;
  }

  #addToStart(event: TraceEvent): void {
    if (event.type !== 'result') this.#startSteps++;
    const kept = this.#startRoom > 0 ? event : this.#withoutRoom(event);
    this.#startRoom -= sizeOfEvent(kept);
    this.#keep(kept);
  }

  #addToEnd(event: TraceEvent): void {
    this.#newest.add(event);
    this.#endRoom -= sizeOfEvent(event);
    if (event.type !== 'result') this.#endSteps++;
    while (this.#endRoom < 0) this.#older.add(this.#withoutRoom(this.#takeFromNewest()));
    while (this.#endSteps > this.#limits.steps) this.#leaveEnd();
  }

  #takeFromNewest(): TraceEvent {
    const event = this.#newest.take();
    this.#endRoom += sizeOfEvent(event);
    return event;
  }

  #leaveEnd(): void {
    const isShort = !this.#older.isEmpty;
    const event = isShort ? this.#older.take() : this.#takeFromNewest();
    if (event.type !== 'result') this.#endSteps--;
    const isWanted =
      (event.type === 'call' && this.#isAtFault(event.id)) ||
      (event.type === 'result' && this.#keptCalls.has(event.id));
    if (isWanted) this.#keep(isShort ? event : this.#withoutRoom(event));
    else addToGap(this.#openGap(), event);
  }

  #keep(event: TraceEvent): void {
    if (event.type === 'call') this.#keptCalls.add(event.id);
    this.#kept.push(event);
  }

  #openGap(): EventOf<'gap'> {
    if (this.#gap && this.#gap === this.#kept.at(-1)) return this.#gap;
    this.#gap = emptyGap();
    this.#kept.push(this.#gap);
    return this.#gap;
  }

  #withoutRoom(event: TraceEvent): TraceEvent {
    const isCall = event.type === 'call' || event.type === 'result';
    if (!isCall || this.#faultRoom <= 0 || !this.#isAtFault(event.id)) return shortened(event, SHORT_TEXT);
    this.#faultRoom -= sizeOfEvent(event);
    return event;
  }
}

function sizeOfEvent(event: TraceEvent): number {
  if (event.type === 'call') return sizeOf(event.input);
  return 'text' in event ? event.text.length : 0;
}

function shortened(event: TraceEvent, room: number): TraceEvent {
  if (sizeOfEvent(event) <= room) return event;
  if (event.type === 'call') return { ...event, input: shortenData(event.input, room) };
  return 'text' in event ? { ...event, text: shortenText(event.text, room) } : event;
}

/** `shift` on a long array moves all of it. */
class Queue {
  #incoming: TraceEvent[] = [];
  #outgoing: TraceEvent[] = [];

  get isEmpty(): boolean {
    return this.#incoming.length + this.#outgoing.length === 0;
  }

  add(event: TraceEvent): void {
    this.#incoming.push(event);
  }

  /** It must not be empty. */
  take(): TraceEvent {
    if (this.#outgoing.length === 0) this.#outgoing = this.#incoming.splice(0).reverse();
    return this.#outgoing.pop() as TraceEvent;
  }

  takeAll(): TraceEvent[] {
    return [...this.#outgoing.splice(0).reverse(), ...this.#incoming.splice(0)];
  }
}
