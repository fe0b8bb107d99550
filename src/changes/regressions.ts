// Holds the calls that fail now against the same calls of the base.
import { isDeepStrictEqual } from 'node:util';
import type { Problem } from '../core/problem.ts';
import type { FailedCall } from '../stages/smoke/failed-calls.ts';
import { excerpt, listSome } from '../util/text.ts';
import type { BaseCall } from './base-run.ts';

export interface Regressions {
  /** The functions that throw now. */
  regressed: string[];
  problems: Problem[];
}

export function regressionsOf(failed: readonly FailedCall[], baseCalls: BaseCall[]): Regressions {
  const thrown = new Map<string, FailedCall>();
  const doubtful = new Map<string, FailedCall>();
  for (const call of failed) {
    const before = twinOf(call, baseCalls);
    if (!before || failedAlike(call, before)) continue;
    // One that needed the network never answered, so all that is known is that it now fails another way.
    const kind = call.isOrderly || before.outcome === 'offline' ? doubtful : thrown;
    if (!kind.has(call.function)) kind.set(call.function, call);
  }
  const refusals = [...doubtful.values()].filter((call) => !thrown.has(call.function));
  return { regressed: [...thrown.keys()], problems: [...[...thrown.values()].map(throwsNow), ...refusesNow(refusals)] };
}

/** The base's call with the same input. Where the inputs have changed, any will do for a function that never answers. */
function twinOf(call: FailedCall, baseCalls: BaseCall[]): BaseCall | undefined {
  const own = baseCalls.filter((each) => each.function === call.function);
  const same = own.find(({ input }) => isDeepStrictEqual(input, call.input));
  return same ?? (call.isEveryCall ? own.find(({ outcome }) => outcome === 'answered') : undefined);
}

/** It failed there too, and at most says so in another form. */
function failedAlike(call: FailedCall, { outcome, text = '' }: BaseCall): boolean {
  if (outcome === 'answered') return false;
  const core = (error: string) => error.replace(/^\W*error\W*/i, '');
  return call.isUnmarked || (outcome === 'unmarked' && call.isOrderly) || call.text.includes(core(text));
}

function throwsNow(call: FailedCall): Problem {
  return {
    rule: 'change.throws',
    ...call.evidence(),
    message: `${excerpt(call.function, 160)} answered at the base, and now fails: ${call.text}`,
    fix: 'fix the function; if it refuses this input on purpose, name the argument in the error, or add `examples` that it accepts to its input schema',
  };
}

function refusesNow(calls: FailedCall[]): Problem[] {
  const [first] = calls;
  if (!first) return [];
  const names = listSome(
    calls.map((call) => excerpt(call.function, 160)),
    5,
  );
  return [
    {
      rule: 'change.refuses',
      ...first.evidence(),
      message: `a call of ${names} is refused now, but was not at the base: ${first.text}`,
      fix: 'if that is intended, state the limit in the input schema, and tell its users',
    },
  ];
}
