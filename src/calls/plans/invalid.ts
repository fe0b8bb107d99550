// The mistakes that models make in an input: a missing argument, or one of a wrong type.
import { makeStep, type Plan } from '../plan.ts';

export const plan: Plan = {
  name: 'invalid',
  rank: 20,
  run({ subjects }, call) {
    const steps = subjects.flatMap((each) => each.inputs?.invalid.map((input) => makeStep(each, input, false)) ?? []);
    return Promise.all(steps.map(call));
  },
};
