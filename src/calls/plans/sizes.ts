// The probe's calls: a small input, large ones, and the small one twice more.
import { completeInput, inputsFrom, makeInputs } from '../../servers/inputs/inputs.ts';
import type { JsonObject } from '../../util/json.ts';
import { type Call, makeStep, type Plan } from '../plan.ts';
import { type CallRecord, isAnswer, type Step, type Subject } from '../record.ts';

export const plan: Plan = {
  name: 'sizes',
  async run({ subjects }, call) {
    for (const subject of subjects) await probe(subject, call);
  },
};

/** An error that came as an ordinary answer has a size too. One that follows an unrecorded request is not the real one. */
export function isMeasurable(call: CallRecord | undefined): boolean {
  return call !== undefined && isAnswer(call.result) && call.result.whole?.ok === true && !call.observed.isUnrecorded;
}

const hasBroken = (call: CallRecord | undefined): boolean => !call || !isAnswer(call.result);

async function probe(subject: Subject, call: Call): Promise<void> {
  const { definition, given } = subject;
  const ask = (input: JsonObject, size: Step['size']) => call({ ...makeStep(subject, input), size });
  let inputs = makeInputs(definition.inputSchema);
  if (typeof inputs === 'string') {
    subject.whyNot = inputs;
    return;
  }
  let small = await ask(inputs.small, 'small');
  if (given[0] && !isMeasurable(small) && !hasBroken(small)) {
    inputs = inputsFrom(completeInput(given[0], inputs.small, definition.inputSchema), inputs, definition.inputSchema);
    small = await ask(inputs.small, 'small');
  }
  if (!isMeasurable(small)) return;
  for (const input of inputs.large) if (hasBroken(await ask(input, 'large'))) return;
  // A function that refused the large input can still grow with each call.
  if (isMeasurable(await ask(inputs.small, 'again'))) await ask(inputs.small, 'again');
}
