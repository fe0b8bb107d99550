// The matchers of `expect` that look at how a job ended and what it answered.

import { isDeepStrictEqual } from 'node:util';
import type { Outcome } from '../../core/trace.ts';
import type { Expect } from '../../plugin/expect.ts';
import { misspeltKeyword } from '../../plugin/schema-keywords.ts';
import { TookTooLong, withTimeLimit } from '../../system/time-limit.ts';
import { around, firstDifference, shown, whereTheyDiffer } from '../../util/difference.ts';
import { asText, type JsonObject, sortKeys, typeOf } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { impliedTypes } from './implied-types.ts';
import type { Mismatch } from './mismatch.ts';
import { searchedText } from './searched-text.ts';

const quoted = (text: string): string => JSON.stringify(excerpt(text, 120));

export async function matchOutcome(expect: Expect, outcome: Outcome): Promise<Mismatch[]> {
  const text = outcome.status === 'completed' ? outcome.text : outcome.error;
  if (outcome.status !== expect.status) {
    const reason =
      outcome.status === 'failed'
        ? `it failed: ${excerpt(text.trim().split('\n')[0] ?? '', 200)}`
        : 'it completed, but should have failed';
    return [
      {
        field: ['status'],
        reason,
        expected: `status ${expect.status}`,
        actual: `status ${outcome.status}: ${shown(text)}`,
      },
    ];
  }
  const output = outcome.status === 'completed' ? outcome.output : text;
  const subject = outcome.status === 'completed' ? 'the answer' : 'the error';
  const searched = searchedText(text, output);
  const lacks =
    (field: string) =>
    (wanted: string, index: number): Mismatch[] => {
      if (searched.includes(wanted)) return [];
      return [
        {
          field: [field, index],
          reason: `${subject} does not contain ${quoted(wanted)}`,
          expected: `contains ${quoted(wanted)}`,
          actual: shown(text),
        },
      ];
    };
  return [
    ...expect.errorContains.flatMap(lacks('error_contains')),
    ...expect.contains.flatMap(lacks('contains')),
    ...expect.notContains.flatMap((unwanted, index): Mismatch[] => {
      if (!searched.includes(unwanted)) return [];
      const actual = around(searched, searched.indexOf(unwanted));
      return [
        {
          field: ['not_contains', index],
          reason: `${subject} contains ${quoted(unwanted)}`,
          expected: `does not contain ${quoted(unwanted)}`,
          actual,
        },
      ];
    }),
    ...expect.matches.flatMap((pattern, index) => matchPattern(pattern, index, subject, text)),
    ...(expect.equals ? matchEquals(expect.equals, output, text) : []),
    ...(expect.schema ? await matchSchema(expect.schema, output, text) : []),
  ];
}

function matchPattern(pattern: RegExp, index: number, subject: string, text: string): Mismatch[] {
  const mismatch = (reason: string, fix?: string) => [
    { field: ['matches', index], reason, fix, expected: `matches ${pattern}`, actual: shown(text) },
  ];
  try {
    return withTimeLimit(`the pattern ${excerpt(String(pattern))}`, String(pattern), () => pattern.test(text))
      ? []
      : mismatch(`${subject} does not match ${pattern}`);
  } catch (error) {
    if (error instanceof TookTooLong) return mismatch(error.message, error.fix);
    throw error;
  }
}

/** Text is compared with the answer's text, less white space at its ends; data with the answer as data. */
function matchEquals(equals: NonNullable<Expect['equals']>, output: unknown, text: string): Mismatch[] {
  const wanted = equals.value;
  if (isDeepStrictEqual(wanted, output) || equals.text?.trim() === text.trim()) return [];
  const [expected, actual] = whereTheyDiffer(
    asText(sortKeys(wanted)),
    typeof wanted === 'string' ? text : asText(sortKeys(output)),
  );
  const where = typeof wanted === 'object' ? firstDifference(wanted, output) : '';
  return [
    {
      field: ['equals'],
      reason: `the answer is not the expected one${where && `, at ${where}`}`,
      expected,
      actual,
    },
  ];
}

async function matchSchema(schema: JsonObject, output: unknown, text: string): Promise<Mismatch[]> {
  const { BadSchema, misfit, vocabularyOf } = await import('../../plugin/user-schema.ts');
  const mismatch = (reason: string, fix?: string) => [
    { field: ['schema'], reason, fix, expected: `fits ${excerpt(asText(schema))}`, actual: shown(text) },
  ];
  const slip = misspeltKeyword(schema, vocabularyOf(schema.$schema).keywords);
  if (slip)
    return mismatch(`the schema's ${slip.keyword} is no keyword, so it checks nothing`, `rename it to ${slip.meant}`);
  try {
    const implied = impliedTypes(schema);
    const isOtherType = implied.length > 0 && !implied.includes(typeOf(output));
    // An answer such as 404 is data, and text as well.
    const subject = isOtherType && implied.includes('string') ? text : output;
    const reason = misfit(schema, subject) ?? (isOtherType ? misfit({ type: implied }, subject) : undefined);
    return reason === undefined ? [] : mismatch(`the answer does not fit the schema: ${reason}`);
  } catch (error) {
    if (error instanceof BadSchema) return mismatch(error.message, 'correct the schema');
    if (error instanceof TookTooLong) return mismatch(error.message, error.fix);
    throw error;
  }
}
