// The matchers of `expect.calls` that go by names and arguments.

import { isDeepStrictEqual } from 'node:util';
import { distance } from 'fastest-levenshtein';
import { sum } from '../../core/totals.ts';
import type { EventOf, TraceEvent } from '../../core/trace.ts';
import type { ExpectedCall, ExpectedCalls } from '../../plugin/expect.ts';
import { dropOldest } from '../../util/drop-oldest.ts';
import { asText, isObject, type JsonObject, objectOf } from '../../util/json.ts';
import { matchesCall } from '../../util/names.ts';
import { count, excerpt } from '../../util/text.ts';
import { Culprits, type Mismatch, type Watcher } from './mismatch.ts';

const MOST_SHOWN = 12;
const MOST_WAITING = 1000;
const LONGEST_COMPARED = 200;

type Call = EventOf<'call'>;

interface Tally {
  wanted: ExpectedCall;
  matched: Culprits;
  /** Calls with the right arguments whose results are still to come. */
  waiting: Set<string>;
  /** The calls of its function that come nearest to what was wanted, the nearest first. */
  seen: { id: string; text: string; apart: number }[];
  /** How many calls its function had. */
  total: number;
}

/** A call that was blocked was not made: only `succeeded: false` sees it. */
export class CallWatcher implements Watcher {
  readonly #expected: ExpectedCalls;
  readonly #included = new Set<string>();
  readonly #never: Set<string>;
  readonly #forbidden = new Map<string, { first: Call; culprits: Culprits }>();
  readonly #tallies: Tally[];
  readonly #first: string[] = [];
  /** By a name of `include` or `order`, its first call that was blocked. */
  readonly #blocked = new Map<string, string>();
  #hasResults = false;
  #total = 0;
  #inOrder = 0;

  constructor(expected: ExpectedCalls) {
    this.#expected = expected;
    this.#never = new Set(expected.never);
    this.#tallies = expected.with.map((wanted) => ({
      wanted,
      matched: new Culprits(),
      waiting: new Set(),
      seen: [],
      total: 0,
    }));
  }

  see(event: TraceEvent): void {
    if (event.type === 'call') this.#seeCall(event);
    if (event.type !== 'result') return;
    this.#hasResults = true;
    for (const tally of this.#tallies) {
      if (tally.waiting.delete(event.id) && tally.wanted.succeeded === event.ok) tally.matched.add(event.id);
      const shown = tally.seen.find(({ id }) => id === event.id);
      if (shown && !event.ok) shown.text += ' (failed)';
    }
  }

  suspects(callId: string): boolean {
    for (const { culprits } of this.#forbidden.values()) if (culprits.ids.has(callId)) return true;
    return this.#tallies.some(
      (tally) => tally.seen[0]?.id === callId || (hasTooMany(tally) && tally.matched.ids.has(callId)),
    );
  }

  mismatches(): Mismatch[] {
    const { include, never, order } = this.#expected;
    const more = this.#total - this.#first.length;
    const actual =
      this.#total === 0 ? 'no calls' : `${this.#first.join(', ')}${more > 0 ? ` and ${count(more, 'more call')}` : ''}`;
    const outOfOrder = order[this.#inOrder];
    const after = this.#inOrder > 0 ? ` after ${order[this.#inOrder - 1]}` : '';
    return [
      ...include.flatMap((name, i) =>
        this.#included.has(name)
          ? []
          : {
              field: ['calls', 'include', i],
              reason: `${name} was not called`,
              expected: `a call of ${name}`,
              actual,
              call: this.#blocked.get(name),
            },
      ),
      ...never.flatMap((name, i) => {
        const { first, culprits } = this.#forbidden.get(name) ?? {};
        if (!first) return [];
        return {
          field: ['calls', 'never', i],
          reason: `${first.name} was called`,
          expected: `no call of ${name}`,
          actual: show(first),
          call: first.id,
          culprits,
        };
      }),
      ...(outOfOrder === undefined
        ? []
        : [
            {
              field: ['calls', 'order'],
              reason: `${outOfOrder} was not called${after}`,
              expected: order.join(', then '),
              actual,
              call: this.#blocked.get(outOfOrder),
            },
          ]),
      ...this.#tallies.flatMap((tally, i) =>
        tally.waiting.size > 0 && !this.#hasResults ? noResults(tally, i) : tallyMismatch(tally, i, actual),
      ),
    ];
  }

  #seeCall(call: Call): void {
    const { include, order } = this.#expected;
    const is = (pattern: string | undefined) => pattern !== undefined && matchesCall(pattern, call.name);
    if (this.#total++ < MOST_SHOWN) this.#first.push(call.blocked ? `${call.name} (blocked)` : call.name);
    for (const tally of this.#tallies.filter(({ wanted }) => is(wanted.tool))) {
      const { succeeded } = tally.wanted;
      keepIfNear(tally, call);
      if (!hasArguments(tally.wanted, call.input)) continue;
      if (succeeded !== undefined) tally.waiting.add(call.id);
      else if (!call.blocked) tally.matched.add(call.id);
      // In a format that keeps no results, every call would wait for ever.
      dropOldest(tally.waiting, MOST_WAITING);
    }
    if (call.blocked) {
      for (const name of [...include, ...order])
        if (is(name) && !this.#blocked.has(name)) this.#blocked.set(name, call.id);
      return;
    }
    for (const name of include) if (!this.#included.has(name) && is(name)) this.#included.add(name);
    for (const name of this.#never) if (is(name)) this.#seeForbidden(name, call);
    if (is(order[this.#inOrder])) this.#inOrder++;
  }

  #seeForbidden(name: string, call: Call): void {
    const found = this.#forbidden.get(name) ?? { first: call, culprits: new Culprits() };
    this.#forbidden.set(name, found);
    found.culprits.add(call.id);
  }
}

export const show = ({ name, input, blocked }: Call): string =>
  `${name} ${excerpt(asText(input), 200)}${blocked ? ' (blocked)' : ''}`;

function keepIfNear(tally: Tally, call: Call): void {
  const { seen, wanted } = tally;
  tally.total++;
  const apart = measureDistance(wanted, objectOf(call.input));
  const place = seen.findLastIndex((other) => other.apart <= apart) + 1;
  if (place < MOST_SHOWN) seen.splice(place, 0, { id: call.id, text: show(call), apart });
  seen.splice(MOST_SHOWN);
}

/** Each argument that differs adds 1, and up to 1 more by how much of its text differs. */
function measureDistance({ args = {}, argsContain }: ExpectedCall, given: JsonObject): number {
  const differing = [
    ...Object.entries(args).filter(([name, value]) => !holdsAll(given[name], value)),
    ...Object.entries(argsContain).filter(([name, text]) => !asText(given[name] ?? '').includes(text)),
  ];
  return sum(differing, ([name, value]) => {
    const [a = '', b = ''] = [value, given[name] ?? ''].map((each) => asText(each).slice(0, LONGEST_COMPARED));
    return 1 + distance(a, b) / Math.max(a.length, b.length, 1);
  });
}

export function hasArguments({ args = {}, argsContain }: ExpectedCall, input: unknown): boolean {
  const given = objectOf(input);
  return (
    holdsAll(given, args) &&
    Object.entries(argsContain).every(([name, text]) => given[name] !== undefined && asText(given[name]).includes(text))
  );
}

/** Mappings may have more keys, at any depth. Lists and scalars are equal. */
function holdsAll(actual: unknown, wanted: unknown): boolean {
  if (!isObject(wanted) || !isObject(actual)) return isDeepStrictEqual(actual, wanted);
  return Object.entries(wanted).every(([key, value]) => holdsAll(actual[key], value));
}

const hasTooMany = ({ wanted, matched }: Tally): boolean => wanted.count !== undefined && matched.total > wanted.count;

function noResults({ wanted }: Tally, index: number): Mismatch {
  return {
    field: ['calls', 'with', index],
    reason: 'succeeded cannot be checked, because no result was recorded',
    expected: `a result of ${wanted.tool}`,
    actual: 'no results',
    fix: 'remove succeeded, or use a recording that includes results',
  };
}

function tallyMismatch(tally: Tally, index: number, allCalls: string): Mismatch[] {
  const { wanted, seen } = tally;
  const matched = tally.matched.total;
  const more = tally.total - seen.length;
  const culprits = hasTooMany(tally) ? tally.matched : undefined;
  const [call = seen[0]?.id] = culprits?.ids ?? [];
  if (wanted.count === undefined ? matched > 0 : matched === wanted.count) return [];
  const conditions = [
    wanted.args && `with ${asText(wanted.args)}`,
    ...Object.entries(wanted.argsContain).map(([name, text]) => `with ${JSON.stringify(text)} in ${name}`),
    wanted.succeeded !== undefined && `that ${wanted.succeeded ? 'succeeded' : 'failed'}`,
  ];
  const what = excerpt([`of ${wanted.tool}`, ...conditions.filter(Boolean)].join(' '));
  const reason =
    wanted.count === undefined
      ? `there was no call ${what}`
      : `there ${matched === 1 ? 'was' : 'were'} ${count(matched, 'call')} ${what}, not ${wanted.count}`;
  const expected = `${wanted.count === undefined ? 'a call' : count(wanted.count, 'call')} ${what}`;
  return [
    {
      field: ['calls', 'with', index],
      reason,
      expected,
      actual:
        [...seen.map(({ text }) => text), ...(more > 0 ? [`and ${count(more, 'more call')} of it`] : [])].join('\n') ||
        allCalls,
      call,
      culprits,
    },
  ];
}
