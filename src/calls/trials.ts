// A trial is a plain call with one thing made harder. What then goes wrong is due to that one thing.
import type { ToolDefinition } from '../core/tool.ts';
import { type CallLog, type CallRecord, labelOf } from './record.ts';

export interface Tried {
  call: CallRecord;
  twin: CallRecord;
  tool: ToolDefinition;
  /** The arguments that differ, as a message names them, and their values. */
  varied: string;
  values: unknown[];
}

/** The trials of one plan, or of all. */
export function listTrials({ subjects, calls, trials = [] }: CallLog, plan?: string): Tried[] {
  const tools = new Map(subjects.map((subject) => [labelOf(subject), subject.definition]));
  const plain = new Map(calls.filter((call) => call.plan === 'valid').map((call) => [call.id, call]));
  return trials.flatMap((call) => {
    const { subject, trial } = call.step;
    const tool = tools.get(labelOf(subject));
    const twin = trial && plain.get(trial.twin);
    if (!tool || !twin || (plan !== undefined && call.plan !== plan)) return [];
    return { call, twin, tool, varied: Object.keys(trial.varied).join(', '), values: Object.values(trial.varied) };
  });
}
