import type { EventOf, TraceEvent, Usage } from '../../core/trace.ts';
import type { Sink } from '../sink.ts';

type Turn = EventOf<'turn'>;

const MOST_HELD_EVENTS = 500;
const MOST_HELD_TEXT = 4_000_000;

/**
 * A turn comes before its calls, but its final usage is on the last of its lines. This holds events back until the
 * turn's agent starts another turn, or until too much is waiting.
 */
export class OpenTurns {
  readonly #see: (event: TraceEvent) => void;
  readonly #open = new Map<string, { id: string; turn: Turn; usage: Usage | undefined }>();
  readonly #unsettled = new Set<TraceEvent>();
  readonly #held: TraceEvent[] = [];
  #heldText = 0;

  /** Puts itself between the sink and its listener. */
  constructor(sink: Sink) {
    this.#see = sink.see;
    sink.see = (event) => this.#add(event);
  }

  start(agent: string, id: string, turn: Turn): void {
    this.close(agent);
    this.#open.set(agent, { id, turn, usage: turn.usage });
    this.#unsettled.add(turn);
  }

  /** Takes the usage on a later line of the agent's open turn. False if `id` is not that turn's. */
  update(agent: string, id: string, usage: Usage | undefined): boolean {
    const open = this.#open.get(agent);
    if (open?.id !== id) return false;
    if (!usage || totalOf(usage) < totalOf(open.usage)) return true;
    open.usage = usage;
    if (this.#unsettled.has(open.turn)) open.turn.usage = usage;
    return true;
  }

  close(agent: string): void {
    const open = this.#open.get(agent);
    if (open === undefined) return;
    this.#open.delete(agent);
    const { turn, usage } = open;
    this.#unsettled.delete(turn);
    // Tokens that were reported after the turn had to be let go come as one more turn, so that totals stay right.
    if (usage && totalOf(usage) > totalOf(turn.usage)) this.#held.push({ ...turn, usage: beyond(usage, turn.usage) });
    this.#release();
  }

  #add(event: TraceEvent): void {
    this.#held.push(event);
    this.#heldText += sizeOf(event);
    this.#release();
  }

  end(): void {
    for (const agent of this.#open.keys()) this.close(agent);
  }

  #release(): void {
    for (let event = this.#held[0]; event !== undefined; event = this.#held[0]) {
      if (this.#unsettled.has(event)) {
        if (this.#held.length <= MOST_HELD_EVENTS && this.#heldText <= MOST_HELD_TEXT) return;
        this.#unsettled.delete(event);
      }
      this.#held.shift();
      this.#heldText -= sizeOf(event);
      this.#see(event);
    }
  }
}

function sizeOf(event: TraceEvent): number {
  if (event.type !== 'call') return 'text' in event ? event.text.length : 0;
  let size = 0;
  if (typeof event.input !== 'object' || event.input === null) return size;
  for (const value of Object.values(event.input)) if (typeof value === 'string') size += value.length;
  return size;
}

const totalOf = (usage: Usage | undefined): number => (usage ? usage.input + usage.output : 0);

function beyond(usage: Usage, counted: Usage | undefined): Usage {
  const rest = (key: keyof Usage) => Math.max(0, (usage[key] ?? 0) - (counted?.[key] ?? 0));
  return { input: rest('input'), output: rest('output'), cached: rest('cached') };
}
