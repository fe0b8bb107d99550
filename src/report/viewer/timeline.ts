import { addToGap } from '../../core/gap.ts';
import { decisionText, gapText } from '../../core/steps.ts';
import { type EventOf, emptyGap, type TraceEvent } from '../../core/trace.ts';
import { wasShortened } from '../../util/shorten.ts';
import { count, excerpt } from '../../util/text.ts';
import type { Failure, PageData, Step, Totals } from './data.ts';
import { pageJson, pageText, plain } from './page-text.ts';
import { Subagents } from './subagents.ts';

/** How a job ended: its answer or its error. */
export interface Ending {
  status: 'completed' | 'failed';
  text: string;
  /** It failed, as its case asks. */
  expected: boolean;
}

type Timeline = Pick<PageData, 'steps' | 'totals' | 'leftOut' | 'subagents' | 'notes'>;

/** How the hosts begin the text of a skill. */
const SKILL_TEXT = /^(Base directory for this skill:|<skill>)/;

/** Turns events into the page's steps. Those of a recording must be an excerpt: all of them are held. */
export function timelineOf(events: readonly TraceEvent[], failures: readonly Failure[], ending?: Ending): Timeline {
  const builder = new Builder(failures);
  for (const event of events) builder.see(event);
  return builder.finish(ending);
}

class Builder {
  readonly #totals: Totals = { turns: 0, calls: 0, errors: 0, input: 0, output: 0 };
  readonly #leftOut = emptyGap();
  /** By a call's id, the rule that asked for its approval. */
  readonly #askedBy = new Map<string, string | undefined>();
  readonly #subagents = new Subagents();
  readonly #awaited = new Map<string, Step>();
  readonly #failuresOfCall = new Map<string, number[]>();
  readonly #unplaced: Set<number>;
  #last: { step: Step; agent: string | undefined } | undefined;
  #partialSubagents = 0;

  constructor(failures: readonly Failure[]) {
    this.#unplaced = new Set(failures.keys());
    for (const [index, { calls }] of failures.entries())
      for (const id of calls) this.#failuresOfCall.set(id, [...(this.#failuresOfCall.get(id) ?? []), index]);
  }

  see(event: TraceEvent): void {
    const last = this.#last;
    if (event.type === 'result') this.#answer(event);
    // Rules that are checked together share a step, or they would bury the calls.
    else if (event.type === 'branch' && last?.step.kind === 'rules' && last.agent === event.agent)
      last.step.text += `\n${pageText(decisionText(event))}`;
    else this.#add(this.#stepOf(event), event);
  }

  /** A failure that no call is to blame for is marked at the end. */
  finish(ending: Ending | undefined): Timeline {
    const failures = this.#unplaced.size > 0 ? [...this.#unplaced] : undefined;
    if (ending || failures) this.#add({ ...endStep(ending), failures });
    const { steps, subagents, silent } = this.#subagents.finish();
    const tools = this.#leftOut.tools.map(([name, calls]): [string, number] => [titleOf(name), calls]);
    const leftOut = { ...this.#leftOut, tools };
    return { steps, subagents, totals: this.#totals, leftOut, notes: this.#notes(steps, silent) };
  }

  #notes(steps: Step[], silentSubagents: number): string[] {
    const cut = steps.flatMap(({ text, result = '' }) => [text, result]).filter(wasShortened).length;
    const partial = this.#partialSubagents;
    const notes: string[] = [];
    const { steps: missing } = this.#leftOut;
    if (missing > 0)
      notes.push(
        `This page leaves out ${count(missing, 'step')} from the middle. The counts include them, but the search does not see them.`,
      );
    if (cut > 0)
      notes.push(`${count(cut, 'long text is', 'long texts are')} cut. The search does not see what was left out.`);
    if (partial > 0)
      notes.push(`Of ${count(partial, 'subagent')}, only the last request is recorded. The totals lack the others.`);
    if (silentSubagents > 0 && this.#totals.input > 0)
      notes.push(`The tokens of ${count(silentSubagents, 'subagent')} are missing from the totals.`);
    return notes;
  }

  #add(step: Step, event?: TraceEvent): void {
    step.time = event?.time;
    this.#subagents.add(step, event);
    this.#last = { step, agent: event?.agent };
  }

  #stepOf(event: Exclude<TraceEvent, { type: 'result' }>): Step {
    switch (event.type) {
      case 'message':
        return { kind: event.role, title: this.#speakerOf(event), text: pageText(event.text) };
      case 'thought':
        return { kind: 'thought', title: 'Thought', text: pageText(event.text) };
      case 'turn':
        return this.#turn(event);
      case 'call':
        return this.#call(event);
      case 'policy':
        this.#askedBy.set(event.id, event.rule);
        return decisionStep(event, event.rule);
      case 'approval':
        return decisionStep(event, this.#askedBy.get(event.id));
      case 'branch':
        return { kind: 'rules', title: 'Rules', text: pageText(decisionText(event)) };
      case 'gap':
        addToGap(this.#leftOut, event);
        for (const key of Object.keys(this.#totals) as (keyof Totals)[]) this.#totals[key] += event[key];
        return { kind: 'gap', title: `${gapText(event)}, to keep this page usable`, text: '' };
    }
  }

  #speakerOf({ role, text, subagent }: EventOf<'message'>): string {
    if (role === 'assistant') return 'Assistant';
    // A subagent is told what to do by the agent that called it.
    if (role === 'user') return subagent ? 'Prompt' : 'User';
    return SKILL_TEXT.test(text) || this.#last?.step.title === 'Skill' ? 'Skill text' : 'System';
  }

  #turn({ usage, model = '', partial }: EventOf<'turn'>): Step {
    this.#totals.turns++;
    this.#totals.input += usage?.input ?? 0;
    this.#totals.output += usage?.output ?? 0;
    if (partial) this.#partialSubagents++;
    const text = partial ? 'its last request only' : pageText(model);
    return { kind: 'turn', title: `Turn ${this.#totals.turns}`, text, tokens: usage };
  }

  #call({ id, name, input, blocked }: EventOf<'call'>): Step {
    this.#totals.calls++;
    const failures = this.#failuresOfCall.get(id);
    for (const index of failures ?? []) this.#unplaced.delete(index);
    const status = blocked ? 'blocked' : 'unanswered';
    const step: Step = { kind: 'call', title: titleOf(name), text: pageJson(input), status, failures };
    this.#awaited.set(id, step);
    return step;
  }

  #answer(event: EventOf<'result'>): void {
    const { id, ok, text, time, expected } = event;
    const call = this.#awaited.get(id) ?? { kind: 'call', title: 'Unknown call', text: '' };
    if (!this.#awaited.delete(id)) this.#add(call, event);
    this.#subagents.link(event);
    if (!ok) this.#totals.errors++;
    call.result = pageText(text);
    call.expected = expected;
    if (call.status !== 'blocked') call.status = ok ? 'ok' : 'error';
    if (time !== undefined && call.time !== undefined) call.durationMs = time - call.time;
  }
}

const titleOf = (tool: string): string => excerpt(plain(tool), 200);

function decisionStep(event: EventOf<'policy' | 'approval'>, rule: string | undefined): Step {
  const name = titleOf(event.name);
  const source = rule === undefined ? 'default' : `rule ${pageText(rule)}`;
  if (event.type === 'policy')
    return { kind: 'decision', title: 'Policy', text: `${name}, by ${source}`, status: event.action };
  const edit = event.after === undefined ? undefined : { before: pageJson(event.before), after: pageJson(event.after) };
  return { kind: 'decision', title: 'Approval', text: `${name}, asked by ${source}`, status: event.answer, edit };
}

function endStep(ending: Ending | undefined): Step {
  if (!ending) return { kind: 'end', title: 'End', text: '' };
  const text = pageText(ending.text);
  if (ending.status === 'completed') return { kind: 'end', title: 'Job completed', text };
  return { kind: 'end', title: 'Job failed', text, status: 'error', expected: ending.expected || undefined };
}
