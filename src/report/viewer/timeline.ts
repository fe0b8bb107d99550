import { decisionText } from '../../core/steps.ts';
import type { EventOf, Outcome, TraceEvent } from '../../core/trace.ts';
import { asText } from '../../util/json.ts';
import { redactAll } from '../../util/secrets.ts';
import { count, excerpt } from '../../util/text.ts';
import type { Failure, Step, Totals } from './data.ts';

/** A longer recording keeps this many steps of its start, and at least as many of its end. */
const KEPT_AT_EACH_END = 10_000;
const DROPPED_AT_ONCE = 1000;
const LONGEST_TEXT = 20_000;
/** Once the page holds this many characters, further texts are cut short. */
const ROOMY_UNTIL = 12_000_000;
const SHORT_TEXT = 400;

const ROLES = { system: 'System', user: 'User', assistant: 'Assistant' } as const;
const sizeOf = ({ text, result = '' }: Step): number => text.length + result.length;

/** Turns events into the page's steps, in memory that does not grow with the recording. */
export class Timeline {
  readonly totals: Totals = { turns: 0, calls: 0, errors: 0, input: 0, output: 0 };
  readonly #failures: readonly Failure[];
  readonly #start: Step[] = [];
  readonly #end: Step[] = [];
  readonly #awaited = new Map<string, Step>();
  readonly #placed = new Set<number>();
  #size = 0;
  #dropped = 0;
  #cut = 0;

  constructor(failures: readonly Failure[] = []) {
    this.#failures = failures;
  }

  see(event: TraceEvent): void {
    const last = this.#last();
    if (event.type === 'result') this.#answer(event);
    // Rules that are checked together share a step, or they would bury the calls.
    else if (event.type === 'branch' && last?.kind === 'rules' && last.subagent === event.subagent)
      last.text += `\n${this.#fit(decisionText(event))}`;
    else this.#add({ ...this.#stepOf(event), time: event.time, subagent: event.subagent });
    if (event.type !== 'call') return;
    this.#awaited.set(event.id, this.#last() as Step);
    // Some formats have no results at all.
    if (this.#awaited.size > KEPT_AT_EACH_END) this.#awaited.delete(this.#awaited.keys().next().value as string);
  }

  /** A failure that no call is to blame for is marked at the end. */
  finish(outcome?: Outcome): Step[] {
    const failures = this.#place(() => true);
    if (outcome?.status === 'completed')
      this.#add({ kind: 'end', title: 'Job completed', text: this.#fit(outcome.text), failures });
    else if (outcome)
      this.#add({ kind: 'end', title: 'Job failed', text: this.#fit(outcome.error), status: 'error', failures });
    else if (failures) this.#add({ kind: 'end', title: 'End', text: '', failures });
    this.#closeGap();
    return [...this.#start, ...this.#end];
  }

  get notes(): string[] {
    if (this.#cut === 0) return [];
    return [`${count(this.#cut, 'long text is', 'long texts are')} cut. The search does not see what was left out.`];
  }

  #last(): Step | undefined {
    return this.#end.at(-1) ?? this.#start.at(-1);
  }

  #stepOf(event: Exclude<TraceEvent, { type: 'result' }>): Step {
    switch (event.type) {
      case 'message':
        return { kind: event.role, title: ROLES[event.role], text: this.#fit(event.text) };
      case 'thought':
        return { kind: 'thought', title: 'Thought', text: this.#fit(event.text) };
      case 'turn':
        this.totals.input += event.usage?.input ?? 0;
        this.totals.output += event.usage?.output ?? 0;
        return {
          kind: 'turn',
          title: `Turn ${++this.totals.turns}`,
          text: this.#fit(event.model ?? ''),
          tokens: event.usage,
        };
      case 'call': {
        this.totals.calls++;
        const failures = this.#place(({ call }) => call === event.id);
        const text = this.#fit(asText(redactAll(event.input)), Boolean(failures));
        const status = event.blocked ? 'blocked' : 'unanswered';
        return { kind: 'call', title: excerpt(event.name, 200), text, status, failures };
      }
      default: {
        const title = { policy: 'Policy', approval: 'Approval', branch: 'Rules' }[event.type];
        return { kind: event.type === 'branch' ? 'rules' : 'decision', title, text: this.#fit(decisionText(event)) };
      }
    }
  }

  #answer({ id, ok, text, time, subagent }: EventOf<'result'>): void {
    if (!ok) this.totals.errors++;
    const status = ok ? 'ok' : 'error';
    const call = this.#awaited.get(id);
    if (!call) {
      this.#add({ kind: 'call', title: 'Unknown call', text: '', result: this.#fit(text), status, time, subagent });
      return;
    }
    this.#awaited.delete(id);
    call.result = this.#fit(text, Boolean(call.failures));
    if (call.status !== 'blocked') call.status = status;
    if (time !== undefined && call.time !== undefined) call.durationMs = time - call.time;
  }

  #place(isHere: (failure: Failure) => boolean): number[] | undefined {
    const here = this.#failures.flatMap((failure, index) => (!this.#placed.has(index) && isHere(failure) ? index : []));
    for (const index of here) this.#placed.add(index);
    return here.length > 0 ? here : undefined;
  }

  #fit(text: string, matters = false): string {
    const room = matters || this.#size < ROOMY_UNTIL ? LONGEST_TEXT : SHORT_TEXT;
    if (text.length > room) this.#cut++;
    // A copy, since a slice would keep the whole of a huge text alive.
    const kept = structuredClone(excerpt(text, room));
    this.#size += kept.length;
    return kept;
  }

  #add(step: Step): void {
    (this.#start.length < KEPT_AT_EACH_END ? this.#start : this.#end).push(step);
    if (this.#end.length < KEPT_AT_EACH_END + DROPPED_AT_ONCE) return;
    for (const old of this.#end.splice(0, DROPPED_AT_ONCE)) {
      if (old.failures) {
        this.#closeGap();
        this.#start.push(old);
      } else {
        this.#dropped++;
        this.#size -= sizeOf(old);
      }
    }
  }

  #closeGap(): void {
    if (this.#dropped === 0) return;
    const title = `${count(this.#dropped, 'step')} left out, to keep this page usable`;
    this.#start.push({ kind: 'gap', title, text: '' });
    this.#dropped = 0;
  }
}
