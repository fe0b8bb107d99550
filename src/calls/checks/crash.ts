import { defineRules, error } from '../../core/rules.ts';
import { wordsIn } from '../../core/tool-verbs.ts';
import { type CallCheck, type Flaw, findCalls } from '../check.ts';
import { type CallRecord, isExcused, restsOnInvention, type Subject } from '../record.ts';

export const rules = defineRules('smoke', {
  'smoke.crash': error('A call ends the server. A warning where it was seen to lack the network or a program.'),
});

const ENDS_ITSELF = /^(shut ?down|exit|quit|restart|terminate|kill|stop)( (the|mcp|server|self|now))*$/;
const CATCH = 'catch the error, and answer with isError: true';

/** A function that is named for it may end its server, but not with an error that nothing caught. */
function hasCrashed({ result, step, error }: CallRecord, { definition }: Subject): boolean {
  const isMeant = step.valid && !error?.isUncaught && ENDS_ITSELF.test(wordsIn(definition.name).join(' '));
  return result.status === 'crashed' && !isMeant;
}

export const check: CallCheck = (log) => {
  const rule = 'smoke.crash';
  const own = findCalls(log, (call, subject) => hasCrashed(call, subject) && !isExcused(call)).map(
    (call): Flaw => ({
      rule,
      call,
      isBroken: true,
      message: (name) =>
        `${call.step.valid ? 'a call' : 'an invalid call'} of ${name} ends the server, which ${call.result.text}`,
      fix: call.step.valid ? CATCH : 'check the arguments, and answer with isError: true',
    }),
  );
  const excused = findCalls(log, (call, subject) => hasCrashed(call, subject) && isExcused(call)).map(
    (call): Flaw => ({
      rule,
      call,
      severity: 'warning',
      message: (names) => `a call of ${names} ends the server when the network or a program is missing`,
      fix: CATCH,
    }),
  );
  const others = log.calls.flatMap((call): Flaw[] => {
    const { result, isUnexplained, plan } = call;
    if (restsOnInvention(call)) return [];
    if (isUnexplained) {
      const message = (names: string) =>
        `server ${log.server} ${result.text} in a call of ${names}, but only after other calls`;
      const fix = 'look for an uncaught error, or for state that one call leaves behind for the next';
      return [{ rule, call, severity: 'warning', message, fix }];
    }
    if (plan !== 'unknown-tool' || result.status !== 'crashed') return [];
    const message = () => `a call of an unknown tool ends server ${log.server}, which ${result.text}`;
    return [
      {
        rule,
        call,
        cannotBeRepeated: true,
        message,
        fix: 'answer an unknown name with the error -32602; models do get names wrong',
      },
    ];
  });
  return [...own, ...excused, ...others];
};
