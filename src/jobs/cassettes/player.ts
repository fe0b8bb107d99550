import { mask, pairVolatile, renamer } from '../../plugin/volatile.ts';
import { shown, sideBySide, whereTheyDiffer } from '../../util/difference.ts';
import { asText, mapStrings } from '../../util/json.ts';
import { memoised } from '../../util/memo.ts';
import { count } from '../../util/text.ts';
import type { Exchange, Sent } from './exchange.ts';

/** Why a cassette says nothing about today's request. */
export interface Staleness {
  why: string;
  detail?: string;
}

const textOf = memoised(({ value }: Sent) => asText(value));

/** Answers requests from a cassette, after holding each against the one that was stored. All in portable form. */
export class Player {
  /** The first thing that did not agree. */
  stale: Staleness | undefined;
  readonly #exchanges: Map<string, Exchange>;
  readonly #volatile: readonly RegExp[];
  readonly #used = new Set<string>();
  /** An id that a tool made up then has another value now, and the model's stored calls must use today's. */
  readonly #renamed = new Map<string, string>();

  constructor(exchanges: Exchange[], volatile: readonly RegExp[]) {
    this.#exchanges = new Map(exchanges.map((exchange) => [`${exchange.kind} ${exchange.key}`, exchange]));
    this.#volatile = volatile;
  }

  /** The stored answer, also where the request differs: see `stale`. Undefined where there is none. */
  answer({ kind, key, sent }: Omit<Exchange, 'answer'>): unknown {
    const stored = this.#exchanges.get(`${kind} ${key}`);
    const request = kind === 'model' ? `model request ${key}` : `step ${key}`;
    if (!stored) {
      this.stale ??= { why: `it has no answer for ${request}` };
      return undefined;
    }
    this.#used.add(`${kind} ${key}`);
    this.stale ??= this.#compare(stored.sent, sent, request);
    return this.#renamed.size === 0 ? stored.answer : mapStrings(stored.answer, renamer(this.#renamed));
  }

  /** To be called when the job has ended. */
  finish(): void {
    const unused = this.#exchanges.size - this.#used.size;
    if (unused > 0)
      this.stale ??= { why: `it was used only in part: the job ended with ${count(unused, 'recorded answer')} left` };
  }

  #compare(stored: Sent[], now: Sent[], request: string): Staleness | undefined {
    for (let i = 0; i < Math.max(stored.length, now.length); i++) {
      const before = stored[i];
      const after = now[i];
      if (before && after && before.part === after.part) {
        const detail = this.#differences(textOf(before), textOf(after));
        if (detail) return { why: `the ${after.part} changed, in ${request}`, detail };
        continue;
      }
      const isNew = after && !stored.slice(i).some(({ part }) => part === after.part);
      const odd = (isNew ? after : (before ?? after)) as Sent;
      return {
        why: `the ${odd.part} is ${isNew ? 'new' : 'gone'}, in ${request}`,
        detail: sideBySide({ [isNew ? 'now' : 'recorded']: shown(textOf(odd)) }),
      };
    }
    return undefined;
  }

  #differences(stored: string, now: string): string | undefined {
    if (stored === now) return undefined;
    const before = mask(stored, this.#volatile);
    const after = mask(now, this.#volatile);
    const pairs = pairVolatile(before, after);
    for (const [old, present] of pairs ?? []) this.#renamed.set(old, present);
    if (pairs) return undefined;
    const [was, is] = whereTheyDiffer(before.rest, after.rest);
    return sideBySide({ recorded: was, now: is });
  }
}
