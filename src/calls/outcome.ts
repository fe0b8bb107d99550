// What the calls of each function came to, for the report.
import type { SmokeReport } from '../core/report.ts';
import { namesNetworkFailure } from '../servers/errors/lacks.ts';
import type { Flaw } from './check.ts';
import {
  type CallLog,
  type CallRecord,
  groupBySubject,
  hasSucceeded,
  labelOf,
  summarise,
  triedNetwork,
} from './record.ts';
import { explainRefusal } from './shut.ts';

const hasInventedRequest = ({ observed }: CallRecord): boolean =>
  observed.requests?.some(({ isInvented }) => isInvented) ?? false;

export function listOutcomes(log: CallLog, flaws: Flaw[]): SmokeReport[] {
  const broken = flaws.flatMap(({ call, isBroken }) => (isBroken && call) || []);
  return groupBySubject(log).map(([subject, calls]) => {
    const { kind, name, whyNot = 'no call was made' } = subject;
    const breakage = broken.find(({ step }) => labelOf(step.subject) === labelOf(subject));
    const valid = calls.filter(({ step }) => step.valid && !step.api);
    const hasPassedEval = valid.some((call) => call.plan === 'evals' && hasSucceeded(call));
    const standIn = valid.some(hasInventedRequest) && !hasPassedEval ? { standIn: true } : {};
    if (breakage) return { kind, name, outcome: 'broken', reason: summarise(breakage), ...standIn };
    return { kind, name, ...(findOutcome(valid) ?? { outcome: 'not-called', reason: whyNot }), ...standIn };
  });
}

/** `offline` excuses nothing, so here an error's own words will do. Outside the sandbox they are all there is. */
function findOutcome(valid: CallRecord[]): Pick<SmokeReport, 'outcome' | 'reason'> | undefined {
  if (valid.some(hasSucceeded)) return { outcome: 'answered', reason: null };
  const offline = valid.find((call) => triedNetwork(call) || namesNetworkFailure(call.error?.message ?? ''));
  const call = offline ?? valid[0];
  if (!call) return undefined;
  const { plan, step, result, observed } = call;
  if (!offline && result.status === 'timed-out') return { outcome: 'timed-out', reason: summarise(call) };
  const outcome = offline ? 'offline' : 'refused';
  // These calls may have had the user's keys and data, which a refusal may quote.
  if (plan === 'evals' || step.size) return { outcome, reason: 'it answered an eval or the probe with an error' };
  if (observed.isUnrecorded) return { outcome, reason: 'its request to an upstream has no recorded answer' };
  if (result.status === 'answered') return { outcome, reason: 'it answered, but only after a request that failed' };
  const others = valid.filter((each) => each !== call && each.plan === plan);
  return { outcome, reason: offline ? summarise(call) : explainRefusal([call, ...others]) };
}
