import { defineRules, error } from '../../core/rules.ts';
import type { CallCheck, Flaw } from '../check.ts';
import { type CallRecord, hasSucceeded, isAnswer } from '../record.ts';
import { listTrials } from '../trials.ts';

export const rules = defineRules('smoke', {
  'smoke.overlap': error('Of several writes that are sent together and report success, some are lost.'),
});

/** All the texts of one write are the same. */
const findWritten = ({ step }: CallRecord): string => String(Object.values(step.trial?.varied ?? {})[0]);

export const check: CallCheck = (log) => {
  const trials = listTrials(log, 'overlap').filter(({ call }) => hasSucceeded(call));
  const writes = trials.filter(({ varied }) => varied).map(({ call }) => call);
  // Only the start of a long answer is kept.
  const isWhole = ({ result }: CallRecord) => isAnswer(result) && !result.isCut;
  const reads = trials.filter(({ varied, call }) => !varied && isWhole(call)).map(({ call }) => call);
  return [...new Set(writes.map(({ step }) => step.trial?.twin))].flatMap((twin): Flaw[] => {
    const own = writes.filter(({ step }) => step.trial?.twin === twin);
    const together = own.filter(({ step }) => step.trial?.delivery === 'together');
    const alone = own.filter((call) => !together.includes(call));
    const shows = (read: CallRecord, write: CallRecord) => read.result.text.includes(findWritten(write));
    // It shows the write before them and the one after, so it would show these too.
    const read = reads.find((each) => alone.length === 2 && alone.every((write) => shows(each, write)));
    const [call] = together.toSorted((a, b) => a.id - b.id);
    if (!read || !call || together.every((write) => shows(read, write))) return [];
    const message = (names: string) =>
      `of several calls of ${names} that were sent together and reported success, ${read.step.subject.name} does not show all`;
    return [{ rule: 'smoke.overlap', call, message, fix: 'let one call at a time read, change and write the data' }];
  });
};
