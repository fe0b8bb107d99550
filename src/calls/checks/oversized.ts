import { defineRules, warning } from '../../core/rules.ts';
import { MAX_ANSWER_TOKENS } from '../../core/tool.ts';
import { count, thousands } from '../../util/text.ts';
import { type CallCheck, type Flaw, findCalls } from '../check.ts';
import { type Answer, type CallRecord, isAnswer } from '../record.ts';

export const rules = defineRules('smoke', {
  'smoke.oversized': warning("An answer, to a made-up call or to an eval's, has more than 25,000 tokens."),
});

const FIX = 'shorten the answer or split it into pages, and say in it how to get the rest';

/** Why no client would get the answer at all, if none would. */
function explainDrop({ result, observed }: CallRecord): string | undefined {
  return result.status === 'oversized'
    ? result.text
    : observed.asides?.find(({ rule }) => rule === 'server.oversized')?.message;
}

export const check: CallCheck = (log) => {
  const dropped = findCalls(log, (call) => !call.step.size && explainDrop(call) !== undefined).map(
    (call): Flaw => ({
      rule: 'server.oversized',
      call,
      isBroken: true,
      message: (name) => `in a call of ${name}, server ${log.server} ${explainDrop(call)}`,
      fix: FIX,
    }),
  );
  // A page of an app goes to the screen, and not to the model.
  const isTooLong = ({ result }: CallRecord, name: string) =>
    isAnswer(result) && result.tokens > MAX_ANSWER_TOKENS && !name.startsWith('ui://');
  const long = findCalls(log, (call, { definition }) => isTooLong(call, definition.name) && !explainDrop(call)).map(
    (call): Flaw => {
      const size = count((call.result as Answer).tokens, 'token');
      const message = (names: string) =>
        `${names} gave an answer of about ${size}; Claude Code takes at most ${thousands(MAX_ANSWER_TOKENS)} tokens`;
      return { rule: 'smoke.oversized', call, message, fix: FIX };
    },
  );
  return [...dropped, ...long];
};
