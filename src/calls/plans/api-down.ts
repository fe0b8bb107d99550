// One call of each function that made a request, while its API drops every connection.
import type { Plan } from '../plan.ts';
import { type CallRecord, groupBySubject } from '../record.ts';

export const plan: Plan = {
  name: 'api-down',
  rank: 40,
  run({ subjects, calls = [] }, call) {
    const hasAsked = ({ step, observed }: CallRecord) => step.valid && observed.requests?.length;
    const asking = groupBySubject({ subjects, calls }).flatMap(([, own]) => own.find(hasAsked) ?? []);
    return Promise.all(asking.map(({ step }) => call({ ...step, api: 'down' })));
  },
};
