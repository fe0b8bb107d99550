// A session's tools are on no list, so a forbidden name that matches no call may be misspelt, or its call be unreadable.
import type { EventOf, TraceEvent } from '../../../core/trace.ts';
import type { ExpectedCall, ExpectedCalls } from '../../../plugin/expect.ts';
import type { Path } from '../../../source/node.ts';
import { around } from '../../../util/difference.ts';
import { dropOldest } from '../../../util/drop-oldest.ts';
import { matchesCall } from '../../../util/names.ts';
import { isTypo } from '../../../util/text.ts';
import { hasArguments, show } from '../calls.ts';
import { Culprits, type Mismatch, type Watcher } from '../mismatch.ts';

const LONGEST_NAME = 300;
const MOST_OTHERS = 200;
/** The closing quote of a JSON text that is no key, or the place where the line was cut. */
const END_OF_VALUE = /^($|\\?"(?!:))/;

interface Forbidden {
  field: Path;
  call: ExpectedCall;
  /** It matches a call as it is written, so it is spelled right. */
  isMatched?: boolean;
  /** That call is forbidden, and `CallWatcher` reports it. */
  isReported?: boolean;
  mismatch?: Mismatch;
  /** A tool of the session that it may have been meant for. */
  near?: string;
  /** The session's tools that are not this one. A session calls a few tools many times, and comparing is slow. */
  others: Set<string>;
}

export interface NearMiss {
  field: Path;
  written: string;
  called: string;
}

/** Looks at `never` and `count: 0` for what an exact match misses. */
export class ForbiddenWatcher implements Watcher {
  readonly #forbidden: Forbidden[];

  constructor({ never, with: entries }: ExpectedCalls) {
    this.#forbidden = [
      ...never.map((tool, index) => ({ field: ['calls', 'never', index], call: { tool, argsContain: {} } })),
      ...entries
        .map((call, index) => ({ field: ['calls', 'with', index], call }))
        .filter(({ call }) => call.count === 0 && call.succeeded === undefined),
    ].map((each) => ({ ...each, others: new Set() }));
  }

  see(event: TraceEvent): void {
    if (event.type === 'call' && !event.blocked) for (const each of this.#forbidden) seeCall(each, event);
  }

  seeUnreadable(text: string): void {
    for (const each of this.#forbidden) each.mismatch ??= namedIn(text, each);
  }

  suspects(callId: string): boolean {
    return this.#forbidden.some(({ mismatch }) => mismatch?.culprits?.ids.has(callId));
  }

  mismatches(): Mismatch[] {
    return this.#forbidden.flatMap(({ mismatch, isReported }) => (mismatch && !isReported ? mismatch : []));
  }

  /** Too far apart to fail a case, since the two may be different tools. */
  nearMisses(): NearMiss[] {
    return this.#forbidden.flatMap(({ field, call, near, isMatched, mismatch }) =>
      near && !isMatched && !mismatch ? { field, written: call.tool, called: near } : [],
    );
  }
}

function seeCall(forbidden: Forbidden, call: EventOf<'call'>): void {
  const { tool } = forbidden.call;
  if (forbidden.others.has(call.name)) return;
  if (matchesCall(tool, call.name)) {
    forbidden.isMatched = true;
    forbidden.isReported ||= hasArguments(forbidden.call, call.input);
  } else if (isRespelled(tool, call.name)) {
    if (!hasArguments(forbidden.call, call.input)) return;
    forbidden.mismatch ??= {
      field: forbidden.field,
      reason: `${call.name} was called`,
      expected: `no call of ${tool}`,
      actual: show(call),
      call: call.id,
      culprits: new Culprits(),
    };
    forbidden.mismatch.culprits?.add(call.id);
  } else {
    if (!forbidden.near && isNear(tool, call.name)) forbidden.near = call.name;
    if (call.name.length <= LONGEST_NAME) forbidden.others.add(call.name);
    dropOldest(forbidden.others, MOST_OTHERS);
  }
}

const folded = (name: string): string => name.toLowerCase().replaceAll('-', '_');
const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

/** The same name, apart from case, `-` and `_`. */
const isRespelled = (pattern: string, name: string): boolean =>
  matchesCall(folded(pattern), folded(name)) || bare(pattern) === bare(name);

/** A slip of the pen, or a function without its server. */
function isNear(pattern: string, name: string): boolean {
  if (name.length > LONGEST_NAME || pattern.length > LONGEST_NAME) return false;
  const dotted = name.replace(/^mcp__(.+?)__/, '$1.');
  const lacksServer = !pattern.includes('.') && matchesCall(`*.${pattern}`, name);
  return lacksServer || (!pattern.includes('*') && isTypo(pattern, dotted));
}

function namedIn(text: string, { field, call }: Forbidden): Mismatch | undefined {
  const { tool, args = {}, argsContain } = call;
  const texts = [...Object.values(args), ...Object.values(argsContain)].filter((value) => typeof value === 'string');
  if (!texts.every((each) => text.includes(JSON.stringify(each).slice(1, -1)))) return undefined;
  for (const { 0: word, index } of text.matchAll(/[\w.-]+/g)) {
    const end = index + word.length;
    // In running text, only the very name counts: "read" is no call of Read.
    const isValue = text[index - 1] === '"' && END_OF_VALUE.test(text.slice(end, end + 3));
    const isNamed = isValue ? isRespelled(tool, word) : !tool.includes('*') && matchesCall(tool, word);
    if (!isNamed) continue;
    return {
      field,
      reason: `a line that could not be read names ${word}, so it may have been called`,
      expected: `no call of ${tool}`,
      actual: around(text, index),
      fix: 'restore the recording, or record the session again',
    };
  }
  return undefined;
}
