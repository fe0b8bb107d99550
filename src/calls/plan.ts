import type { JsonObject } from '../util/json.ts';
import type { CallLog, CallRecord, Step } from './record.ts';

/** Gives no record where the call was not made: the time was up, or an earlier call of that subject hung or crashed. */
export type Call = (step: Step) => Promise<CallRecord | undefined>;

/** Each file in plans/ exports one of these as `plan`. It chooses the calls, and leaves their order and time to `call`. */
export interface Plan {
  name: string;
  /** The smoke stage runs the plans that have one, the lowest first. */
  rank?: number;
  /** Its steps are trials. Such plans come last, have a time of their own, and are not run on the base. */
  makesTrials?: boolean;
  /** `subjects` are those that can be called, and `calls` those of the earlier plans. */
  run(target: Pick<CallLog, 'server' | 'subjects' | 'hints'> & { calls?: CallRecord[] }, call: Call): Promise<unknown>;
}

export function makeStep({ kind, name }: Step['subject'], input: JsonObject, valid = true): Step {
  return { subject: { kind, name }, input, valid };
}
