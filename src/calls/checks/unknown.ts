import { defineRules, error } from '../../core/rules.ts';
import { escapeRegExp } from '../../util/secrets.ts';
import type { CallCheck, Flaw } from '../check.ts';
import { UNKNOWN_TOOL } from '../plans/unknown-tool.ts';
import { type CallRecord, groupBySubject, isAnswer, pickSmallest, summarise } from '../record.ts';

export const rules = defineRules('smoke', {
  'smoke.unknown': error('A server lists a function or a prompt, and says that it is unknown when it is called.'),
});

const THING = '(tool|function|prompt|method)';
const BEFORE_NAME = `(unknown|no such|unsupported|unrecogni[sz]ed|no handler for) ${THING}( name)?|${THING} not (found|implemented)`;
const AFTER_NAME = '\\W+(is |was )?(not (found|registered|implemented)|unknown|does not exist)';

export const check: CallCheck = (log) => {
  const toUnknownTool = log.calls.find(({ plan }) => plan === 'unknown-tool')?.result.text;
  return groupBySubject(log).flatMap(([{ name, definition }, calls]): Flaw[] => {
    const own = `\\W+${escapeRegExp(definition.name)}(?![\\w-])`;
    const saysUnknown = ({ result }: CallRecord) => {
      const { text } = result;
      if (!isAnswer(result) || text.length >= 1000) return false;
      if (new RegExp(`(${BEFORE_NAME})${own}|${THING}${own}${AFTER_NAME}`, 'i').test(text)) return true;
      return (
        text === toUnknownTool?.replaceAll(UNKNOWN_TOOL, () => definition.name) &&
        new RegExp(BEFORE_NAME, 'i').test(text)
      );
    };
    const valid = calls.filter(({ step }) => step.valid);
    const call = pickSmallest(valid);
    // An earlier call may have turned the tool off.
    if (!call || !valid.every(saysUnknown) || log.unlisted?.includes(name)) return [];
    const message = (label: string) => `${label} is listed, but a call of it gets "${summarise(call)}"`;
    const fix = 'add a handler with exactly that name, or remove it from the list';
    return [{ rule: 'smoke.unknown', call, isBroken: true, message, fix }];
  });
};
