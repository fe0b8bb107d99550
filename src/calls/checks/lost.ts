import { defineRules, warning } from '../../core/rules.ts';
import { excerpt, listSome } from '../../util/text.ts';
import { type CallCheck, type Flaw, findCalls } from '../check.ts';
import type { CallRecord } from '../record.ts';

export const rules = defineRules('smoke', {
  'smoke.lost': warning(
    'The model does not see an answer: it has no `content`, or its `structuredContent` lacks what its text says.',
  ),
});

const findLoss = ({ step, result }: CallRecord) =>
  step.valid && result.status === 'answered' ? result.lost : undefined;

export const check: CallCheck = (log) =>
  findCalls(log, (call) => findLoss(call) !== undefined).map((call): Flaw => {
    const lost = findLoss(call);
    const flaw = { rule: 'smoke.lost', call } as const;
    if (lost?.kind === 'stray-fields') {
      const fields = excerpt(listSome(lost.fields, 3), 120);
      const message = (names: string) =>
        `the answer of ${names} has ${fields} instead of content, so the model gets an empty answer`;
      return { ...flaw, message, fix: 'answer with { content: [{ type: "text", text: … }] }' };
    }
    const message = (names: string) =>
      `the text of ${names} is missing from its structuredContent, and some hosts show the model only that`;
    return { ...flaw, message, fix: 'put the whole answer in structuredContent too, or leave structuredContent out' };
  });
