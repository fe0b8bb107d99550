// What the attempts at one subject come to.
import { Fault } from '../../core/fault.ts';
import type { SmokeReport } from '../../core/report.ts';
import { MAX_ANSWER_TOKENS } from '../../core/tool.ts';
import { wordsIn } from '../../core/tool-verbs.ts';
import { type Cause, causeOf, outsideCause, readsAsError, saysUnknown } from '../../servers/causes.ts';
import { BadAnswer, BadErrorAnswer } from '../../servers/mcp/refusal.ts';
import { excerpt } from '../../util/text.ts';
import type { LostAnswer } from './lost-answer.ts';
import { type Attempt, ruleOf, type Subject } from './subjects.ts';

/** A function of such a name is meant to end its server. */
const ENDS_ITSELF = /^(shut ?down|exit|quit|restart|terminate|kill|stop)( (the|mcp|server|self|now))*$/;
/** And one of such a name may have an error as its rightful answer. */
const TELLS_OF_ERRORS = /^(errors?|exceptions?|logs?|traces?|explain|debug|diagnose|console)$/;

export type FlawKind =
  | 'crash'
  /** For want of the network or of a program. */
  | 'crash-offline'
  | 'bad-answer'
  /** Only for an input that breaks the schema, and not as a report of that. */
  | 'bad-answer-to-invalid'
  | 'unknown'
  | 'throws'
  | 'suspect'
  | 'timeout'
  | 'oversized'
  | LostAnswer['kind'];

export interface Flaw {
  kind: FlawKind;
  subject: Subject;
  /** The one with the smallest input that shows it. */
  attempt: Attempt;
}

export interface Verdict extends Pick<SmokeReport, 'outcome' | 'reason'> {
  flaws: Flaw[];
}

export interface Known {
  isInSources(text: string): boolean;
  /** The server's answer to a tool that it does not have, as it would read for one of this name. */
  strangerText(name: string): string | undefined;
  /** False for a tool that an earlier call has turned off. */
  isStillListed(subject: Subject): boolean;
}

export const textOf = ({ reply }: Attempt): string => (reply instanceof Fault ? reply.message : reply.text);

/** The stderr that goes with a death: a fault has the end of all of it, and the attempt what came in its time. */
export const lastWordsOf = ({ reply, log }: Attempt): string => log || (reply instanceof Fault && reply.detail) || '';

export const isAnswered = ({ reply, isUnrecorded }: Attempt): boolean =>
  !isUnrecorded && !(reply instanceof Fault) && reply.ok && !readsAsError(reply.text);

export const causeIn = (attempt: Attempt, { isInSources }: Pick<Known, 'isInSources'>): Cause =>
  attempt.isUnrecorded ? 'network' : causeOf(textOf(attempt), { input: attempt.input, log: attempt.log, isInSources });

const sizeOf = ({ input }: Attempt): number => JSON.stringify(input).length;

/** A valid input before an invalid one. */
export const smallest = (attempts: Attempt[]): Attempt | undefined =>
  attempts.toSorted((a, b) => Number(b.isValid) - Number(a.isValid) || sizeOf(a) - sizeOf(b))[0];

export const brief = (text: string): string => excerpt(text.trim().replace(/\s+/g, ' '), 200);

export function judge(subject: Subject, known: Known): Verdict {
  const { attempts } = subject;
  const flawOf = (kind: FlawKind, fits: (attempt: Attempt) => boolean): Flaw[] => {
    const attempt = smallest(attempts.filter((each) => !each.isUnrecorded && fits(each)));
    return attempt ? [{ kind, subject, attempt }] : [];
  };
  const mayEnd = ENDS_ITSELF.test(wordsIn(subject.definition.name).join(' '));
  const died = (attempt: Attempt) => ruleOf(attempt) === 'server.crash' && !(mayEnd && attempt.isValid);
  const isBad = ({ reply, isValid }: Attempt) => reply instanceof (isValid ? BadAnswer : BadErrorAnswer);
  const isOffline = (attempt: Attempt) => outsideCause(lastWordsOf(attempt)) !== undefined;
  const badAnswers = flawOf('bad-answer', isBad);
  const errors = [
    ...flawOf('crash', (attempt) => died(attempt) && !isOffline(attempt)),
    ...badAnswers,
    ...everyCallFails(subject, known),
  ];
  const flaws = [
    ...errors,
    ...flawOf('crash-offline', (attempt) => died(attempt) && isOffline(attempt)),
    ...flawOf('bad-answer-to-invalid', ({ reply }) => badAnswers.length === 0 && reply instanceof BadAnswer),
    ...flawOf('timeout', (attempt) => ruleOf(attempt) === 'server.timeout' && !isOffline(attempt)),
    // A page of an app goes to the screen, and not to the model.
    ...flawOf('oversized', (attempt) => isOversized(attempt) && !subject.definition.name.startsWith('ui://')),
    ...flawOf('stray-fields', (attempt) => lostIn(attempt)?.kind === 'stray-fields'),
    ...flawOf('text-only', (attempt) => lostIn(attempt)?.kind === 'text-only'),
  ];
  const error = errors.find(({ kind }) => kind !== 'suspect');
  if (error) return { outcome: 'broken', reason: brief(textOf(error.attempt)), flaws };
  return { ...outcomeOf(subject, known), flaws };
}

export function lostIn(attempt: Attempt): LostAnswer | undefined {
  const { reply, isValid } = attempt;
  return reply instanceof Fault || !isValid || !isAnswered(attempt) ? undefined : reply.lost;
}

function isOversized({ reply }: Attempt): boolean {
  return reply instanceof Fault ? reply.rule === 'server.oversized' : reply.tokens > MAX_ANSWER_TOKENS;
}

/** The flaws that only count where no valid call escapes them. */
function everyCallFails(subject: Subject, known: Known): Flaw[] {
  const valid = subject.attempts.filter(({ isValid }) => isValid);
  const attempt = smallest(valid);
  if (!attempt || valid.some(({ reply }) => reply instanceof Fault)) return [];
  const { name } = subject.definition;
  const isUnknown = (each: Attempt) =>
    textOf(each).length < 1000 && saysUnknown(textOf(each), name, known.strangerText(name));
  if (valid.every(isUnknown)) return known.isStillListed(subject) ? [{ kind: 'unknown', subject, attempt }] : [];
  const tellsOfErrors = wordsIn(name).some((word) => TELLS_OF_ERRORS.test(word));
  const isOk = ({ reply }: Attempt) => !(reply instanceof Fault) && reply.ok;
  if (valid.some(tellsOfErrors ? isOk : isAnswered)) return [];
  const causes = valid.map((each) => causeIn(each, known));
  if (causes.every((cause) => cause === 'bug')) return [{ kind: 'throws', subject, attempt }];
  // One of the inputs may not get as far as the mistake.
  const suspect = smallest(valid.filter((_, index) => causes[index] === 'bug' || causes[index] === 'suspect'));
  return suspect && !causes.includes('network') ? [{ kind: 'suspect', subject, attempt: suspect }] : [];
}

function outcomeOf({ attempts, whyNot }: Subject, known: Known): Omit<Verdict, 'flaws'> {
  const valid = attempts.filter(({ isValid }) => isValid);
  const [first] = valid;
  if (!first) return { outcome: 'not-called', reason: whyNot ?? 'no call was made' };
  if (valid.some((attempt) => isAnswered(attempt) || isOversized(attempt)))
    return { outcome: 'answered', reason: null };
  const offline = valid.find((attempt) => causeIn({ ...attempt, log: lastWordsOf(attempt) }, known) === 'network');
  if (offline?.isUnrecorded) return { outcome: 'offline', reason: 'its request to an upstream has no recorded answer' };
  if (offline) return { outcome: 'offline', reason: brief(textOf(offline)) };
  return { outcome: ruleOf(first) === 'server.timeout' ? 'timed-out' : 'refused', reason: brief(textOf(first)) };
}
