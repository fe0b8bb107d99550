// Parts of an eval that cannot fail, or that do nothing.
import type { Problem } from '../../../core/problem.ts';
import { defineRules, warning } from '../../../core/rules.ts';
import type { PluginFunction } from '../../../core/tool.ts';
import type { Check } from '../../../plugin/check.ts';
import type { Case, EvalDefinition, Target } from '../../../plugin/eval.ts';
import { type Expect, oneOrMore, withSteps } from '../../../plugin/expect.ts';
import { repeatedKeys } from '../../../source/json.ts';
import type { SourceNode } from '../../../source/node.ts';
import { TookTooLong, withTimeLimit } from '../../../system/time-limit.ts';
import { isObject } from '../../../util/json.ts';
import { matchesName } from '../../../util/names.ts';

export const rules = defineRules('lint', {
  'eval.weak': warning('Part of an eval cannot fail, has no effect, or does not say what was typed.'),
});

const NEVER_WEAK = ['contains', 'equals', 'status'];

export const check: Check = ({ plugin, functions }) =>
  plugin.evals.flatMap(({ definition }) => (definition ? ofEval(definition, functions) : []));

function weak(node: SourceNode, what: string, fix: string): Problem {
  return { rule: 'eval.weak', at: node.place, message: `${node.label} ${what}`, fix };
}

function ofEval({ node, target, policy, cases }: EvalDefinition, functions: PluginFunction[]): Problem[] {
  const problems: Problem[] = [];
  if (policy && target.kind === 'trace')
    problems.push(weak(node.at('policy'), 'is not applied to a recording', 'remove it, and forbid calls with never'));
  const repeated = [node, policy?.node].flatMap((each) => (each ? repeatedKeys(each.doc) : []));
  const dropped = repeated.map(
    ({ key, at }): Problem => ({
      rule: 'eval.weak',
      at,
      message: `${key} is given twice, and only the last counts`,
      fix: 'merge the two into one',
    }),
  );
  // Looking at the spelling takes a second parse.
  const hasOddNumber = /[\s:,[]0\d|\d{16}/.test(node.doc.source.text);
  return [
    ...problems,
    ...dropped,
    ...cases.flatMap((one) => [
      ...withSteps(one.expect)
        .filter(mayBeWeak)
        .flatMap((each) => [...ofTexts(each), ...ofCalls(each, target, functions), ...ofEmptyParts(each)]),
      ...ofEmptyCase(one, target),
    ]),
    ...(hasOddNumber ? cases.flatMap(ofNumbers) : []),
  ];
}

/** Most cases have only matchers that need no look, and an eval may have thousands. */
function mayBeWeak({ node: { value } }: Expect): boolean {
  return isObject(value) && Object.keys(value).some((matcher) => !NEVER_WEAK.includes(matcher));
}

function ofTexts({ node, matches }: Expect): Problem[] {
  const problems: Problem[] = [];
  for (const [index, pattern] of oneOrMore(node.at('matches')).entries()) {
    if (matchesAnything(matches[index]))
      problems.push(weak(pattern, 'matches any answer', 'make the pattern stricter: look for a stray |, * or ?'));
  }
  for (const unwanted of oneOrMore(node.at('not_contains'))) {
    const { text = '' } = unwanted;
    if (/^[^\n]+\n$/.test(text))
      problems.push(
        weak(
          unwanted,
          'ends in a line break, so it misses the text elsewhere in a line',
          'write it in quotes, or after |-',
        ),
      );
    if (/\w\.\*\w|\\[dw][+*{]|^\(\?i\)/.test(text))
      problems.push(weak(unwanted, 'is plain text, not a regular expression', "use matches: '(?s)^(?!.*PATTERN)'"));
  }
  return problems;
}

/** A pattern that matches the empty text, and does not look around, does so at the start of every answer. */
function matchesAnything(pattern: RegExp | undefined): boolean {
  if (!pattern || !/[*?|{]|^\^$/.test(pattern.source) || /\$|\\B|\(\?<?[=!]/.test(pattern.source)) return false;
  try {
    return withTimeLimit('the pattern', `${pattern} on no text`, () => pattern.test(''));
  } catch (error) {
    // Its case says so when it runs.
    if (error instanceof TookTooLong) return false;
    throw error;
  }
}

function ofCalls({ node }: Expect, target: Target, functions: PluginFunction[]): Problem[] {
  const calls = node.at('calls');
  const entries = calls.at('with').items;
  const never = oneOrMore(calls.at('never'));
  const problems = entries
    .flatMap((entry) => entry.at('args_contain').members)
    .filter(({ text }) => text === '')
    .map((text) => weak(text, 'is empty, so any text matches it', 'fill it in, or remove it'));
  const unwanted = entries.filter((entry) => entry.at('count').value === 0).map((entry) => entry.at('tool'));
  for (const name of [...never, ...unwanted]) {
    if (target.kind === 'trace' && /[(,|]/.test(name.written)) {
      const fix = 'give a list of names; to forbid some arguments, use with, args_contain and count: 0';
      problems.push(weak(name, "is not a tool's name, so it always passes", fix));
    }
    // A name that stands for no function is an error of its own.
    const isUnknown = functions.length > 0 && !functions.some((each) => matchesName(name.written, each.name));
    if (target.kind === 'tool' && !isUnknown && !matchesName(name.written, target.name))
      problems.push(
        weak(
          name,
          `always passes, since this eval calls only ${target.name}`,
          'move it to an eval of an agent or a flow',
        ),
      );
  }
  return problems;
}

function ofEmptyParts({ node }: Expect): Problem[] {
  const isEmpty = ({ value }: SourceNode) =>
    (isObject(value) || Array.isArray(value)) && Object.keys(value).length === 0;
  return [node.at('schema'), node.at('calls'), node.at('calls', 'with'), node.at('steps')]
    .filter(isEmpty)
    .map((part) => weak(part, 'is empty, so it always passes', 'fill it in, or remove it'));
}

/** A job has at least to complete, but a recording always has. */
function ofEmptyCase({ node }: Case, target: Target): Problem[] {
  const isEmpty = target.kind === 'trace' && node.at('expect').entries.every(([matcher]) => matcher === 'status');
  return isEmpty ? [weak(node, 'expects nothing, so any recording passes', 'add expect, with calls or contains')] : [];
}

/** An id such as 00501 in data, where it cannot be taken as written. */
function ofNumbers({ node }: Case): Problem[] {
  const expect = node.at('expect');
  const data = [
    node.at('input'),
    ...expect.at('equals').items,
    ...expect.at('equals').members,
    ...expect.at('calls', 'with').items.map((entry) => entry.at('args')),
  ];
  return data
    .flatMap(numbersIn)
    .filter(({ written, value }) => /^\d+$/.test(written) && written !== String(value))
    .map((number) => weak(number, `is read as the number ${number.value}, not ${number.written}`, 'put it in quotes'));
}

const numbersIn = (node: SourceNode): SourceNode[] =>
  typeof node.value === 'number' ? [node] : [...node.items, ...node.members].flatMap(numbersIn);
