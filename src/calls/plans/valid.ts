// Every subject, with each input that fits its schema.
import { makeStep, type Plan } from '../plan.ts';

export const plan: Plan = {
  name: 'valid',
  rank: 10,
  async run({ subjects }, call) {
    const steps = subjects.flatMap((subject) => subject.inputs?.valid.map((input) => makeStep(subject, input)) ?? []);
    const records = await Promise.all(steps.map(call));
    // A function that read a field of nothing may only have come before the one that sets it up.
    const tooEarly = records.filter(
      (record) => record?.result.status === 'refused' && record.error?.mistake === 'suspect',
    );
    await Promise.all(
      tooEarly.map((record) => record && Object.keys(record.step.input).length === 0 && call(record.step)),
    );
  },
};
