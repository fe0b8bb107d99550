import { TROUBLES } from '../../servers/exchange.ts';
import type { CallCheck, Flaw } from '../check.ts';
import { type CallRecord, restsOnInvention, triedNetwork } from '../record.ts';
import { listTrials, type Tried } from '../trials.ts';

const QUICK_MS = 200;

/** A trial that ends the server, or after which it answers no more. */
export const check: CallCheck = (log) =>
  listTrials(log).flatMap((tried): Flaw[] => {
    const { call } = tried;
    const { result, step, plan, isUnexplained } = call;
    if (isStuck(tried)) {
      const message = (names: string) => `${names} does not answer ${describeTrial(tried)}`;
      return [{ rule: 'smoke.timeout', call, cannotBeRepeated: true, message, fix: FIXES[plan] ?? '' }];
    }
    if (result.status !== 'crashed' || isExcused(call)) return [];
    const message = (names: string) => `a call of ${names} ends the server ${describeTrial(tried)}: it ${result.text}`;
    const fix = FIXES[plan] ?? 'catch the error, and answer with isError: true';
    // No user sends the marks, and the stand-in ends a stall by dropping the connection.
    const isSure = !isUnexplained && !step.trial?.aimsAtMarks && step.api !== 'stall';
    return [{ rule: 'smoke.crash', call, severity: isSure ? undefined : 'warning', message, fix }];
  });

const FIXES: Record<string, string> = {
  cancel: 'stop the work and go on serving, or update its MCP SDK',
  'long-text': 'collect what is read from stdin until a line ends, and only then parse it',
};

/** A late answer to any other trial, or of a function that is slow anyway, may be only a busy machine. */
function isStuck({ call: { result, plan, observed }, twin }: Tried): boolean {
  return result.status === 'timed-out' && plan in FIXES && !observed.requests?.length && twin.ms < QUICK_MS;
}

function isExcused(call: CallRecord): boolean {
  const isOfInvention = !call.step.api && restsOnInvention(call);
  return isOfInvention || call.observed.lacks !== undefined || (triedNetwork(call) && !call.step.api);
}

function describeTrial({ call: { step, plan }, varied }: Tried): string {
  if (step.api) return `when its API ${TROUBLES[step.api]}`;
  if (plan === 'cancel') return 'once a call has been cancelled';
  if (plan === 'overlap') return 'when calls overlap';
  if (plan === 'long-text') return 'when a message is too long for one read';
  return varied ? `with another value for ${varied}` : 'when it is made again';
}
