import { defineRules, warning } from '../../core/rules.ts';
import { type CallCheck, findCalls } from '../check.ts';
import { isCutOff } from '../record.ts';

export const rules = defineRules('smoke', {
  'smoke.timeout': warning('A call got no answer in time.'),
});

/** The probe says for itself what it waited for in vain. */
export const check: CallCheck = (log) =>
  findCalls(log, (call) => call.result.status === 'timed-out' && !call.step.size && !isCutOff(call)).map((call) => ({
    rule: 'smoke.timeout',
    call,
    message: (names) => `${names} ${call.result.text}`,
    fix: 'make it answer sooner, and set a timeout on its calls to other services',
  }));
