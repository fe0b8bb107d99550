import type { Decision } from '../core/decisions.ts';
import type { TraceEvent } from '../core/trace.ts';
import type { Effects, Job } from './job.ts';
import type { Journal } from './journal.ts';

/** What the whole of a job shares, colleagues and flow steps included. */
export interface JobState {
  job: Job;
  effects: Effects;
  journal: Journal;
  events: TraceEvent[];
  /** The calls that reached their function, for taint and sequence rules. */
  made: { name: string; ok: boolean }[];
  /** Filled with the models whose cost a limit needed, and whose price is not known. */
  unpriced: Set<string>;
}

/** A place in a job: the job itself, a step of its flow, or a question to a colleague. */
export class Scope {
  readonly state: JobState;
  /** How many colleagues deep it is. */
  readonly depth: number;
  readonly #prefix: string;
  /** The id of the call that asked the colleague who is at work here. */
  readonly #agent: string | undefined;

  constructor(state: JobState, prefix = '', depth = 0, agent?: string) {
    this.state = state;
    this.#prefix = prefix;
    this.depth = depth;
    this.#agent = agent;
  }

  key(name: string | number): string {
    return `${this.#prefix}${name}`;
  }

  within(name: string, depth = this.depth): Scope {
    const agent = depth > this.depth ? this.key(name) : this.#agent;
    return new Scope(this.state, `${this.key(name)}/`, depth, agent);
  }

  emit(event: TraceEvent): void {
    event.time = Date.now();
    if (this.depth > 0) event.subagent = true;
    if (this.#agent !== undefined) event.agent = this.#agent;
    this.state.events.push(event);
  }

  took(decision: Decision): void {
    this.emit({ type: 'branch', ...decision });
  }
}
