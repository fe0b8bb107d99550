// The valid calls that were not answered and are no error by themselves. At the base they may have been answered.
import { Fault } from '../../core/fault.ts';
import type { Place } from '../../core/problem.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import type { Sources } from '../../plugin/sources.ts';
import type { JsonObject } from '../../util/json.ts';
import { escapeRegExp } from '../../util/secrets.ts';
import { evidenceOf, placeOf } from './findings.ts';
import { type Attempt, labelOf, type Subject } from './subjects.ts';
import { brief, causeIn, isAnswered, type Known, textOf } from './verdict.ts';

const ABOUT_INPUT =
  /invalid|\bmust\b|required|not (found|allowed|valid|supported)|no such|not exist|already|unknown|\bexpected|validation|too (long|short|many|few)/i;
/** JavaScript's own errors, which only sound like that. */
const OF_RUNTIME =
  /is not valid JSON|Invalid (time value|array length|string length|count value)|\(\) (digits|radix)? ?argument must be/;
const ABOUT_ACCESS = /api.?key|\btoken\b(?! ')|credential|unauthori[sz]ed|authenticat|environment variable/i;

export interface FailedCall {
  /** SERVER.FUNCTION, or the label of a prompt or a resource. */
  function: string;
  input: JsonObject;
  /** The start of the error. */
  text: string;
  /** The error came as an ordinary answer. */
  isUnmarked: boolean;
  /** It reads as a refusal of the input, or as a want of credentials, and not as something thrown. */
  isOrderly: boolean;
  /** No valid call of the function was answered. */
  isEveryCall: boolean;
  /** Looked up only for a finding. */
  evidence(): { at: Place; detail: string };
}

export function failedCallsOf(subject: Subject, known: Known, spec: ServerSpec, sources: Sources): FailedCall[] {
  const valid = subject.attempts.filter(({ isValid }) => isValid);
  return valid.flatMap((attempt) => {
    const { input, reply } = attempt;
    if (reply instanceof Fault || isAnswered(attempt)) return [];
    const cause = causeIn(attempt, known);
    if (cause === 'network' || cause === 'machine') return [];
    return {
      function: labelOf(subject),
      input,
      text: brief(reply.text),
      isUnmarked: reply.ok,
      isOrderly: cause === 'other' && isOrderly(attempt),
      isEveryCall: !valid.some(isAnswered),
      evidence: () => ({ at: placeOf(subject, attempt, spec, sources), detail: evidenceOf(subject, attempt) }),
    };
  });
}

function isOrderly(attempt: Attempt): boolean {
  // The Python SDKs put the function's name first.
  const text = textOf(attempt).replace(/^Error (executing|calling) tool \S+/, '');
  const args = Object.entries(attempt.input);
  const isNamed = ([name, value]: [string, unknown]) =>
    new RegExp(`\\b${escapeRegExp(name)}\\b`).test(text) ||
    (typeof value === 'string' && new RegExp(`(['"\`/]|: )${escapeRegExp(value)}\\b`).test(text));
  return (
    ABOUT_ACCESS.test(text) ||
    (args.length > 0 && ABOUT_INPUT.test(text) && !OF_RUNTIME.test(text)) ||
    args.some(isNamed)
  );
}
