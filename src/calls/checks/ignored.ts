import { isDeepStrictEqual } from 'node:util';
import { defineRules, warning } from '../../core/rules.ts';
import { listSome } from '../../util/text.ts';
import type { CallCheck, Flaw } from '../check.ts';
import { type CallRecord, hasSucceeded } from '../record.ts';
import { listTrials } from '../trials.ts';

export const rules = defineRules('smoke', {
  'smoke.ignored': warning(
    "An argument that the code never reads changes neither a function's requests nor its answer.",
  ),
});

const listEffects = ({ result, observed }: CallRecord): unknown[] => [result, observed.requests];

export const check: CallCheck = (log) => {
  const ignored = listTrials(log, 'other-values').filter(
    ({ call, twin }) => hasSucceeded(call) && isDeepStrictEqual(listEffects(call), listEffects(twin)),
  );
  const args = listSome([...new Set(ignored.map(({ varied }) => varied))], 5);
  return ignored.map(
    ({ call }): Flaw => ({
      rule: 'smoke.ignored',
      call,
      message: (names) =>
        `a call of ${names} makes the same requests and gives the same answer whatever is given for ${args}`,
      fix: 'pass the argument on, or remove it from the schema',
    }),
  );
};
