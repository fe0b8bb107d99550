// Holds the calls of one server against the same calls of another: its base, its installed package or its other era.
import { isDeepStrictEqual } from 'node:util';
import { escapeRegExp } from '../util/secrets.ts';
import { type CallRecord, hasSucceeded, isExcused, labelOf } from './record.ts';

const ABOUT_INPUT =
  /invalid|\bmust\b|required|not (found|allowed|valid|supported)|no such|not exist|already|unknown|\bexpected|validation|too (long|short|many|few)/i;
/** JavaScript's own errors, which only sound like that. */
const OF_RUNTIME =
  /is not valid JSON|Invalid (time value|array length|string length|count value)|\(\) (digits|radix)? ?argument must be/;
const ABOUT_ACCESS = /api.?key|\btoken\b(?! ')|credential|unauthori[sz]ed|authenticat|environment variable/i;

export interface Worse {
  call: CallRecord;
  /** The same call on the other side. It may have failed too. */
  before: CallRecord;
  /** No valid call of its subject succeeded. */
  isEveryCall: boolean;
}

/** A valid call that failed, with nothing observed to excuse it. A slow one shows only how busy the machine is. */
export function hasFailed(call: CallRecord): boolean {
  const { status } = call.result;
  return call.step.valid && status !== 'answered' && status !== 'timed-out' && !call.isUnexplained && !isExcused(call);
}

/** Each failed call of `after`, with its twin. Where the inputs differ, any answered call is the twin of a function that always fails. */
export function findWorse(before: CallRecord[], after: CallRecord[]): Worse[] {
  return after.filter(hasFailed).flatMap((call) => {
    const isOfSubject = ({ step }: CallRecord) => step.valid && labelOf(step.subject) === labelOf(call.step.subject);
    const hasSameInput = ({ step }: CallRecord) => isDeepStrictEqual(step.input, call.step.input);
    const succeeded = after.filter((each) => isOfSubject(each) && hasSucceeded(each));
    const twins = before.filter(isOfSubject);
    const isEveryCall = succeeded.length === 0;
    const same = twins.filter(hasSameInput);
    const twin = same.find(hasSucceeded) ?? same[0] ?? (isEveryCall ? twins.find(hasSucceeded) : undefined);
    return twin && !succeeded.some(hasSameInput) ? { call, before: twin, isEveryCall } : [];
  });
}

/** It reads as a refusal of the input, or as a want of credentials. That makes a finding a warning, and never removes one. */
export function isOrderly({ result, step, error }: CallRecord): boolean {
  if (result.status !== 'refused' || error?.mistake) return false;
  // The Python SDKs put the function's name first.
  const text = result.text.replace(/^Error (executing|calling) tool \S+/, '');
  const args = Object.entries(step.input);
  const isNamed = ([name, value]: [string, unknown]) =>
    new RegExp(`\\b${escapeRegExp(name)}\\b`).test(text) ||
    (typeof value === 'string' && new RegExp(`(['"\`/]|: )${escapeRegExp(value)}\\b`).test(text));
  return (
    ABOUT_ACCESS.test(text) ||
    (args.length > 0 && ABOUT_INPUT.test(text) && !OF_RUNTIME.test(text)) ||
    args.some(isNamed)
  );
}
