import type { Flaw } from '../../calls/check.ts';
import { findWorse, isOrderly } from '../../calls/compare.ts';
import { withScheduler } from '../../calls/open.ts';
import { type CallLog, type CallRecord, labelOf, summarise, triedNetwork } from '../../calls/record.ts';
import { Fault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import { reportFlaws } from '../call-findings.ts';
import type { LiveContext } from '../context.ts';
import { containForMadeUp } from '../made-up.ts';
import type { StageResult } from '../result.ts';

type IsOpen = (call: CallRecord) => boolean;

/** `isOpen` picks the failures that have no finding yet. */
export async function findRegressions(
  context: LiveContext,
  before: CallRecord[],
  isOpen: IsOpen,
): Promise<StageResult & { regressed?: string[] }> {
  const { earlier } = context;
  const isWorse = (log: CallLog) => listFlaws(before, log, isOpen).length > 0;
  const problems: Problem[] = [];
  for (const first of earlier.logs.filter(isWorse)) {
    const log = await playSharedCalls(context, first, before, isOpen);
    problems.push(...reportFlaws(context, log, listFlaws(before, log, isOpen)));
  }
  const regressed = problems.flatMap(({ rule, subject }) => (rule === 'change.throws' && subject) || []);
  // A function that is known to have broken needs no warning that it may have.
  const replaces = earlier.problems.filter(
    ({ rule, subject = '' }) => rule === 'smoke.suspect' && regressed.includes(subject),
  );
  return { problems, replaces, regressed };
}

/** One for each function that fails now and did not fail so at the base. */
function listFlaws(before: CallRecord[], log: CallLog, isOpen: IsOpen): Flaw[] {
  const flaws = new Map<string, Flaw>();
  for (const { call, before: twin } of findWorse(before, log.calls)) {
    const label = labelOf(call.step.subject);
    if (!isOpen(call) || hasFailedAlike(call, twin) || flaws.get(label)?.rule === 'change.throws') continue;
    // One that needed the network never answered, so all that is known is that it now fails another way.
    const isSure = !isOrderly(call) && !(twin.result.status === 'refused' && triedNetwork(twin));
    if (isSure) flaws.set(label, throwsNow(call));
    else if (!flaws.has(label)) flaws.set(label, refusesNow(call));
  }
  return [...flaws.values()];
}

/** It failed at the base too, and at most says so in another form. */
function hasFailedAlike(call: CallRecord, twin: CallRecord): boolean {
  if (twin.result.status !== 'refused') return false;
  const { isUnmarked, text } = twin.result;
  if (!triedNetwork(twin) && (!isUnmarked || isOrderly(call))) return true;
  const isStillUnmarked = call.result.status === 'refused' && call.result.isUnmarked;
  return isStillUnmarked || summarise(call).includes(text.replace(/^\W*error\W*/i, ''));
}

/** A new function may have changed the state in which the old ones are called, so a new process gets only the old ones. */
async function playSharedCalls(
  context: LiveContext,
  first: CallLog,
  before: CallRecord[],
  isOpen: IsOpen,
): Promise<CallLog> {
  const server = context.pool.server(first.server);
  const instance = server && (await containForMadeUp(context, server));
  if (!server?.listing || !instance || instance instanceof Fault) return first;
  const atBase = new Set(before.map(({ step }) => labelOf(step.subject)));
  const isShared = (call: CallRecord) =>
    call.step.valid && atBase.has(labelOf(call.step.subject)) && (isOpen(call) || call.result.status === 'answered');
  const log = await withScheduler(context, instance, server.listing, async (scheduler) => {
    await scheduler.play(first.calls.filter(isShared));
    const again = await scheduler.settle();
    await scheduler.trace(listFlaws(before, again, isOpen).flatMap(({ call }) => call ?? []));
    return again;
  });
  return log instanceof Fault ? first : log;
}

export function throwsNow(call: CallRecord): Flaw {
  return {
    rule: 'change.throws',
    call,
    message: (name) => `${name} answered at the base, and now fails: ${summarise(call)}`,
    fix: 'fix the function; if it refuses this input on purpose, name the argument in the error, or add `examples` that it accepts to its input schema',
  };
}

function refusesNow(call: CallRecord): Flaw {
  return {
    rule: 'change.refuses',
    call,
    message: (names) => `a call of ${names} is refused now, but was not at the base: ${summarise(call)}`,
    fix: 'if that is intended, state the limit in the input schema, and tell its users',
  };
}
