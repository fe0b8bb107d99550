import type { Problem } from '../core/problem.ts';
import {
  type CallLog,
  type CallRecord,
  groupBySubject,
  pickSmallest,
  restsOnInvention,
  type Subject,
} from './record.ts';

/** Something wrong that a check found. `findings.ts` adds its place and a way to see it again. */
export interface Flaw extends Pick<Problem, 'rule' | 'fix' | 'severity'> {
  /** The call that shows it, if any does. */
  call?: CallRecord;
  /** Warnings with the same rule and fix become one finding, so `names` may list several functions. */
  message(names: string): string;
  /** The function's outcome is `broken`. */
  isBroken?: boolean;
  /** No single call or eval would show it again. */
  cannotBeRepeated?: boolean;
}

/** Each file in checks/ exports one of these as `check`, with the `rules` that are its own. It reads only the log. */
export type CallCheck = (log: CallLog) => Flaw[];

/** For each subject, the smallest of its calls that fit. What an invented answer may have caused shows nothing. */
export function findCalls(log: CallLog, fits: (call: CallRecord, subject: Subject) => boolean): CallRecord[] {
  return groupBySubject(log).flatMap(
    ([subject, calls]) => pickSmallest(calls.filter((call) => !restsOnInvention(call) && fits(call, subject))) ?? [],
  );
}
