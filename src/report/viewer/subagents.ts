import type { EventOf, TraceEvent } from '../../core/trace.ts';
import { objectOf } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import type { Step, Subagent } from './data.ts';
import { plain } from './page-text.ts';

/** A call, as the possible start of a subagent. */
interface Caller {
  step: Step;
  name: string;
  input: Record<string, unknown>;
  /** Its place among the steps. */
  position: number;
}

interface Work {
  caller: Caller | undefined;
  steps: Step[];
}

const STARTS_SUBAGENT = /^(Task|Agent)$/;

const label = (value: unknown): string | undefined =>
  typeof value === 'string' && value.trim() !== '' ? excerpt(plain(value), 80) : undefined;

/** Finds the call that started each subagent, names the subagent after it, and moves its steps under it. */
export class Subagents {
  readonly #steps: { step: Step; agent: string | undefined }[] = [];
  readonly #calls = new Map<string, Caller>();
  /** The id of a subagent's call, where a result has told. */
  readonly #callOfAgent = new Map<string, string>();
  /** Failing that, a subagent's first message is the prompt of its call. */
  readonly #callsOfPrompt = new Map<string, string[]>();

  add(step: Step, event?: TraceEvent): void {
    const agent = event?.subagent ? (event.agent ?? '') : undefined;
    if (event?.type === 'call') this.#addCall(step, event);
    if (event?.type === 'message' && agent !== undefined && !this.#callOfAgent.has(agent)) {
      const call = this.#callsOfPrompt.get(event.text)?.shift();
      if (call !== undefined) this.#callOfAgent.set(agent, call);
    }
    this.#steps.push({ step, agent });
  }

  link({ id, started }: EventOf<'result'>): void {
    if (started !== undefined && this.#calls.has(id)) this.#callOfAgent.set(started, id);
  }

  /** `silent` counts the subagents of which no tokens are known. */
  finish(): { steps: Step[]; subagents: Subagent[]; silent: number } {
    const works = new Map<Caller | string, Work>();
    const top: Step[] = [];
    for (const [position, { step, agent }] of this.#steps.entries()) {
      if (agent === undefined) {
        top.push(step);
        continue;
      }
      const caller = this.#callerOf(agent, position);
      const work = works.get(caller ?? agent) ?? { caller, steps: [] };
      works.set(caller ?? agent, work);
      work.steps.push(step);
      // With no call to stand under, it stays where it happened.
      if (!caller) top.push(step);
    }
    const all = [...works.values()].sort((a, b) => positionOf(a) - positionOf(b));
    const subagents = nameAll(all);
    const unrecorded = [...this.#calls.values()].filter((call) => startsSubagent(call) && !works.has(call));
    const unmatched = all.filter(({ caller }) => !caller);
    const withoutTokens = all.filter(({ steps }) => !steps.some(({ tokens }) => tokens));
    const silent = Math.max(0, unrecorded.length - unmatched.length) + withoutTokens.length;
    return { steps: nested(top, all), subagents, silent };
  }

  #addCall(step: Step, { id, name, input: given }: EventOf<'call'>): void {
    const input = objectOf(given);
    this.#calls.set(id, { step, name, input, position: this.#steps.length });
    if (typeof input.prompt !== 'string' || !STARTS_SUBAGENT.test(name)) return;
    const ids = this.#callsOfPrompt.get(input.prompt) ?? [];
    ids.push(id);
    this.#callsOfPrompt.set(input.prompt, ids);
  }

  /** Only an earlier call will do, so that no damaged recording can make a circle. */
  #callerOf(agent: string, position: number): Caller | undefined {
    const caller = this.#calls.get(agent) ?? this.#calls.get(this.#callOfAgent.get(agent) ?? '');
    return caller && caller.position < position ? caller : undefined;
  }
}

const positionOf = ({ caller }: Work): number => caller?.position ?? Number.MAX_SAFE_INTEGER;
const startsSubagent = ({ name, step }: Caller): boolean => STARTS_SUBAGENT.test(name) && step.status !== 'error';
const kindOf = ({ caller }: Work): string => label(caller?.input.subagent_type ?? caller?.input.agent) ?? 'Subagent';

/** Subagents of one kind are numbered. */
function nameAll(works: Work[]): Subagent[] {
  const totals = new Map<string, number>();
  for (const kind of works.map(kindOf)) totals.set(kind, (totals.get(kind) ?? 0) + 1);
  const numbers = new Map<string, number>();
  return works.map((work) => {
    const kind = kindOf(work);
    numbers.set(kind, (numbers.get(kind) ?? 0) + 1);
    const name = totals.get(kind) === 1 ? kind : `${kind} #${numbers.get(kind)}`;
    for (const step of work.steps) step.agent = name;
    if (work.caller) work.caller.step.starts = name;
    return { name, task: label(work.caller?.input.description ?? work.caller?.input.question) };
  });
}

/** Not recursive, since a recording can nest as deeply as it is long. */
function nested(top: Step[], works: Work[]): Step[] {
  const under = new Map(works.map(({ caller, steps }) => [caller?.step, steps]));
  const ordered: Step[] = [];
  const waiting = top.toReversed();
  for (let step = waiting.pop(); step; step = waiting.pop()) {
    if (step.agent !== undefined) step.depth ??= 1;
    ordered.push(step);
    for (const child of under.get(step)?.toReversed() ?? []) {
      child.depth = (step.depth ?? 0) + 1;
      waiting.push(child);
    }
  }
  return ordered;
}
