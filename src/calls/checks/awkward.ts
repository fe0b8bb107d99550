import { defineRules, error } from '../../core/rules.ts';
import { AWKWARD } from '../../servers/inputs/marks.ts';
import { escapeRegExp } from '../../util/secrets.ts';
import { anyOf } from '../../util/text.ts';
import type { CallCheck, Flaw } from '../check.ts';
import { type CallRecord, isAnswer, restsOnInvention, summarise } from '../record.ts';
import { listTrials, type Tried } from '../trials.ts';

export const rules = defineRules('smoke', {
  'smoke.input': error(
    'A function that works with a plain value reads an ordinary text as syntax. A warning where it fails on another valid value, or garbles one.',
  ),
});

/** The words of SQL engines, shells, regular expressions and HTTP clients, for a text that was pasted into their input. */
const SYNTAX_ERROR = anyOf(
  /fts5: syntax error|malformed MATCH|no such column: (rc|v1|s)\b|unrecognized token|unterminated (quoted )?string/,
  /near ".{1,80}": syntax error|syntax error at or near|error in your SQL syntax|syntax error in tsquery/,
  /Syntax error: (Unterminated|")|unexpected EOF while looking|syntax error near unexpected token/,
  /Invalid regular expression|unterminated subpattern|error parsing regexp/,
  /codec can't (en|de)code|to a ByteString|Invalid character in header|contains unescaped characters|URL can't contain control/,
);
/** People write what they like into these. Nobody gives a table or a language such a name. */
const HOLDS_PROSE =
  /(query|\bq|search|terms?|words?|text|title|content|message|body|notes?|description|prompt|subject|comment|summary|question|topic|author|city|\bname|tags?)$/i;
const OFFERS_SYNTAX = /\b(regex|regular expression|syntax|SQL|FTS5?)\b/i;
const ARITHMETIC_ERROR = /division by zero|divide by zero|modulo by zero|index out of range/;
/** "café" after a wrong decoding, or the mark for bytes that were no character. */
const GARBLED = /cafÃ©|caf\?+ R&D|caf R&D|caf\uFFFD|語\uFFFD/;

export const check: CallCheck = (log) => {
  const all = listTrials(log, 'awkward');
  const failures = all.filter((tried) => hasFailed(tried.call) && tried.varied && !failsWithout(tried, all));
  // Where all arguments were changed at once, the calls with one each say which it was.
  const exact = failures.toSorted((a, b) => a.varied.length - b.varied.length).flatMap(judgeFailure);
  return [...exact, ...[...all, ...listTrials(log, 'long-text')].flatMap(findGarbling)];
};

const hasFailed = (call: CallRecord): boolean => call.result.status === 'refused' && call.observed.lacks === undefined;

/** An earlier call may have removed what the plain call needs. */
function failsWithout({ call }: Tried, all: Tried[]): boolean {
  const isPlain = (other: Tried) => !other.varied && other.call.step.trial?.twin === call.step.trial?.twin;
  return all.some((other) => isPlain(other) && other.call.result.text === call.result.text);
}

function judgeFailure(tried: Tried): Flaw[] {
  const { call, tool, varied, values } = tried;
  const { step, result, error, observed } = call;
  const flag = (what: string, fix: string, severity: Flaw['severity'] = 'warning'): Flaw[] => {
    const message = (names: string) => `a call of ${names} ${what}: ${summarise(call)}`;
    return [{ rule: 'smoke.input', call, severity, message, fix }];
  };
  if (values.includes(AWKWARD) && SYNTAX_ERROR.test(result.text) && !OFFERS_SYNTAX.test(String(tool.description))) {
    const what = `breaks on the punctuation or letters of an ordinary text in ${varied}`;
    const severity = varied.split(', ').every((path) => HOLDS_PROSE.test(path)) ? 'error' : 'warning';
    return flag(what, 'pass the text as a parameter, or escape it for where it goes', severity);
  }
  // Any other refusal may be of what the stand-in answered.
  if (observed.requests?.length) return [];
  if (step.trial?.hasDefaults && namesArgument(tried) && /valid|expected|must be/i.test(result.text))
    return flag("refuses its schema's own default", 'give a default that the argument accepts, or none');
  if (takesForMissing(tried))
    return flag(`takes ${values[0]} in ${varied} for a missing argument`, 'test for undefined or None, not for truth');
  if (!(error?.mistake || ARITHMETIC_ERROR.test(error?.headline ?? '')) || restsOnInvention(call)) return [];
  const what = `ends in a programming error with a valid value for ${varied}`;
  return flag(what, 'handle that value, or rule it out in the schema');
}

function namesArgument({ call, varied }: Tried): boolean {
  const names = varied.split(', ').map((path) => escapeRegExp(path.split('.').at(-1) ?? ''));
  return new RegExp(`\\b(${names.join('|')})\\b`).test(call.result.text);
}

function takesForMissing(tried: Tried): boolean {
  const { text } = tried.call.result;
  const isEdge = tried.values.length === 1 && (tried.values[0] === 0 || tried.values[0] === false);
  const statesLimit = /positive|greater|least|non-?zero|true/i.test(text);
  // Nothing has the id or the number 0.
  if (/(id|number)$/i.test(tried.varied)) return false;
  return isEdge && namesArgument(tried) && /required|missing/i.test(text) && !statesLimit;
}

function findGarbling({ call }: Tried): Flaw[] {
  const { result, observed } = call;
  const texts = [isAnswer(result) ? result.text : '', ...(observed.requests ?? []).map(({ body = '' }) => body)];
  if (!texts.some((text) => GARBLED.test(text))) return [];
  const message = (names: string) => `a call of ${names} garbles letters that are not ASCII`;
  const fix = 'read and write all text as UTF-8';
  return [{ rule: 'smoke.input', call, severity: 'warning', message, fix }];
}
