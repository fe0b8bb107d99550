import { distance } from 'fastest-levenshtein';
import { renamer } from '../../../plugin/volatile.ts';
import { mapStrings } from '../../../util/json.ts';
import { bytesOf, mapBody } from './body.ts';
import type { Request, Response } from './exchange.ts';
import type { HttpFile } from './file.ts';
import { comparedOf, type Leeway, pairsBetween } from './match.ts';

type Stored = HttpFile['exchanges'][number];

/** Comparing two texts takes the product of their lengths. */
const LONGEST_COMPARED = 2000;

/** What the case has to say about a request. */
export interface Given {
  volatile: readonly RegExp[];
  /** All that the case itself holds as input. */
  input: string;
  /** Whether the plugin's code or settings spell this value out. */
  isInCode(value: string): boolean;
}

const NOTHING_GIVEN: Given = { volatile: [], input: '', isInCode: () => false };
const DATE = /\d{4}-\d\d-\d\d(?![\da-f])/;

/** Answers requests from one file. The same request gets its answers in turn. */
export class Player {
  readonly file: HttpFile;
  readonly #used = new Set<Stored>();
  readonly #leeway: Leeway;
  /** An id that the server made up then has another value now, and the answers must use today's. */
  readonly #renamed = new Map<string, string>();
  readonly #answered: Buffer[] = [];

  constructor(file: HttpFile, { volatile, input, isInCode }: Given = NOTHING_GIVEN) {
    this.file = file;
    const isGiven = (value: string) =>
      input.includes(value) || this.#answered.some((body) => body.includes(value)) || isInCode(value);
    this.#leeway = { volatile, isGiven, givesDate: DATE.test(input) };
  }

  get unused(): Stored[] {
    return this.file.exchanges.filter((stored) => !this.#used.has(stored));
  }

  /** With `repeats`, a request whose answers are used up gets the last one again. */
  answer(request: Request, repeats: boolean): Response | undefined {
    const found = this.#find(this.unused, request) ?? (repeats ? this.#findUsed(request) : undefined);
    return found && this.#give(found.stored, found.pairs);
  }

  /** The exchange that a changed request stands in the place of: the nearest that is unused and has its method. */
  findReplaced(request: Request): Stored | undefined {
    const nearest = this.nearest(request, this.unused);
    return nearest?.request.method === request.method ? nearest : undefined;
  }

  /** Gives a changed request the answer of the one that it replaces. */
  answerChanged(request: Request): Response | undefined {
    const replaced = this.findReplaced(request);
    return replaced && this.#give(replaced, []);
  }

  #give(stored: Stored, pairs: [string, string][]): Response {
    this.#used.add(stored);
    for (const [old, present] of pairs) this.#renamed.set(old, present);
    const rename = renamer(this.#renamed);
    const { status, headers, ...body } = stored.response;
    const response = { status, headers: mapStrings(headers, rename), ...mapBody(body, rename) };
    this.#answered.push(bytesOf(response));
    return response;
  }

  /** Whether this request has had all of its answers. */
  isUsedUp(request: Request): boolean {
    return this.#findUsed(request) !== undefined;
  }

  /** Of two that are as near, one that no request has matched. */
  nearest(request: Request, among = [...this.unused, ...this.#used]): Stored | undefined {
    const now = comparedOf(request);
    const apart = (a: string, b: string) => distance(a.slice(0, LONGEST_COMPARED), b.slice(0, LONGEST_COMPARED));
    const scored = among.map((stored) => {
      const { path, query, body } = comparedOf(stored.request);
      const rest = apart(query, now.query) + apart(body, now.body);
      return { stored, score: apart(path, now.path) * 2 * LONGEST_COMPARED + rest };
    });
    return scored.sort((a, b) => a.score - b.score)[0]?.stored;
  }

  #findUsed(request: Request) {
    return this.#find([...this.#used].reverse(), request);
  }

  /** The first that is the very same, or else the first that differs only in what is volatile. */
  #find(candidates: Stored[], request: Request): { stored: Stored; pairs: [string, string][] } | undefined {
    const now = comparedOf(request);
    const rename = renamer(this.#renamed);
    const textsOf = (stored: Stored): [string, string] => {
      const before = comparedOf(stored.request);
      // A file that was written by hand may leave out the query or the body, and then any will do.
      const parts = (['path', 'query', 'body'] as const).filter((part) => this.file.isOurs || before[part] !== '');
      return [rename(parts.map((part) => before[part]).join('\n')), parts.map((part) => now[part]).join('\n')];
    };
    const alike = candidates
      .filter((stored) => stored.request.method === request.method)
      .map((stored) => ({ stored, texts: textsOf(stored) }));
    const same = alike.find(({ texts }) => texts[0] === texts[1]);
    if (same) return { stored: same.stored, pairs: [] };
    for (const { stored, texts } of alike) {
      const pairs = pairsBetween(...texts, this.#leeway);
      if (pairs) return { stored, pairs };
    }
    return undefined;
  }
}
