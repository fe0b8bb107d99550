import { defineRules, error, warning } from '../../core/rules.ts';
import type { Mistake } from '../../servers/errors/mistakes.ts';
import type { CallCheck, Flaw } from '../check.ts';
import {
  type CallLog,
  type CallRecord,
  groupBySubject,
  hasSucceeded,
  isCutOff,
  isExcused,
  pickSmallest,
  summarise,
  triedNetwork,
} from '../record.ts';

export const rules = defineRules('smoke', {
  'smoke.throws': error('Every valid call of a function ends in a programming error, such as an undefined name.'),
  'smoke.suspect': warning(
    'Every valid call ends in what looks like a programming error, but made-up data could be the cause.',
  ),
});

export const check: CallCheck = (log) => {
  const groups = groupBySubject(log).map(([, calls]) => calls.filter(({ step }) => step.valid && !step.api));
  const flaws = findFlaws(log, groups, hasAllItNeeds(log, groups));
  const isNew = ({ step }: CallRecord) => !flaws.some(({ call }) => call?.step.subject.name === step.subject.name);
  const whileDown = log.calls.filter((call) => call.step.api && triedNetwork(call) && isNew(call));
  return [
    ...flaws,
    ...findFlaws(
      log,
      whileDown.map((call) => [call]),
      false,
    ),
  ];
};

/** Each group has the valid calls of one function. */
function findFlaws(log: CallLog, groups: CallRecord[][], isSetUp: boolean): Flaw[] {
  return groups.flatMap((valid): Flaw[] => {
    if (valid.some(({ result }) => result.status !== 'refused')) return [];
    const judge = (call: CallRecord) => judgeMistake(call, isSetUp && valid.every(hasNoArguments));
    const call = pickSmallest(valid.filter(judge));
    const worksInOlderEra = log.olderCalls?.some(
      (each) => each.step.subject.name === call?.step.subject.name && hasSucceeded(each),
    );
    if (!call || worksInOlderEra) return [];
    if (valid.every((each) => judge(each) === 'bug')) {
      const message = (name: string) => `every valid call of ${name} ends in a programming error: ${summarise(call)}`;
      return [
        {
          rule: 'smoke.throws',
          call,
          isBroken: true,
          message,
          fix: 'fix the error in its code; it happens with every input',
        },
      ];
    }
    // With the network, another of its inputs might have been answered.
    if (valid.some((each) => isCutOff(each) && !judge(each))) return [];
    const message = (names: string) =>
      `no valid call of ${names} was answered, and the error looks like a mistake in the code: ${summarise(call)}`;
    const fix = 'fix the code; if the input refers to something that does not exist, answer with a clear error';
    return [{ rule: 'smoke.suspect', call, message, fix }];
  });
}

const hasNoArguments = ({ step }: CallRecord): boolean => Object.keys(step.input).length === 0;

/** It has its real settings, and no call that might have set something up has failed for its made-up input or the network. */
function hasAllItNeeds({ hasPlaceholders, calls }: CallLog, groups: CallRecord[][]): boolean {
  const mayBeMissed = (valid: CallRecord[]) =>
    !valid.some(hasSucceeded) &&
    !(valid.length > 0 && valid.every((call) => hasNoArguments(call) && call.error?.mistake));
  return !hasPlaceholders && calls.some(({ plan }) => plan === 'valid') && !groups.some(mayBeMissed);
}

/** With `hasNoExcuse`, nothing that the gate made up or left out can be the cause. */
function judgeMistake(call: CallRecord, hasNoExcuse: boolean): Mistake | undefined {
  const mistake = call.error?.mistake;
  if (!mistake || isExcused(call)) return undefined;
  // It went wrong while it dealt with a failed request, which its users seldom see. An invented refusal shows nothing.
  if (isCutOff(call)) return call.observed.isUnrecorded ? undefined : 'suspect';
  return hasNoExcuse && !call.needs?.length ? 'bug' : mistake;
}
