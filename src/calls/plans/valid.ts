// Every subject, with the inputs that a model would send: a first guess, better ones where that is refused, and then
// the other values of its enums and booleans. Calls go out in rounds, so their order does not depend on their speed.
import type { Hints } from '../../servers/inputs/question.ts';
import type { Environment } from '../../system/environment.ts';
import type { JsonObject } from '../../util/json.ts';
import { type Call, makeStep, type Plan } from '../plan.ts';
import { type CallRecord, groupBySubject, hasSucceeded, type Subject } from '../record.ts';
import { Lessons } from '../search/lessons.ts';
import { InputSearch, mayBeForInput } from '../search/search.ts';
import { destroys, mayWrite } from '../subjects.ts';

const MOST_REPAIRS = 8;
/** A server may name its missing keys one at a time. */
const MOST_STARTS = 3;
const NO_HINTS: Hints = { known: {}, folders: [], extensions: [], instructions: '', readme: '' };

export const plan: Plan = {
  name: 'valid',
  rank: 10,
  async run({ subjects, hints = NO_HINTS }, call) {
    const calls: CallRecord[] = [];
    let keys: Environment | undefined;
    for (let start = 1; start <= MOST_STARTS; start++) {
      const tour = new Tour(subjects, hints, call, keys);
      await tour.openEach();
      const wanted: Environment = Object.assign({}, ...tour.calls.map(({ wantedKeys }) => wantedKeys));
      const startsOver = start < MOST_STARTS && Object.keys(wanted).some((name) => !keys?.[name]);
      if (!startsOver) await tour.goDeeper();
      calls.push(...tour.calls);
      if (!startsOver) break;
      // They are made again with the key, and it is then that they show what is in their way.
      for (const { step, wantedKeys } of tour.calls) if (wantedKeys) step.valid = false;
      keys = { ...keys, ...wanted };
    }
    for (const [, own] of groupBySubject({ subjects, calls })) discountWrongGuesses(own);
  },
};

/** Where the inputs that got past a function's own checks hit a programming error, those that did not were not valid. */
function discountWrongGuesses(calls: CallRecord[]): void {
  const hitsBug = calls.some(({ error }) => error?.mistake === 'bug');
  if (!hitsBug || calls.some(hasSucceeded)) return;
  const firstBug = calls.findIndex(({ error }) => error?.mistake === 'bug');
  for (const call of calls.slice(0, firstBug)) if (mayBeForInput(call) && !call.error?.mistake) call.step.valid = false;
}

/** The calls of a server that has one set of keys. */
class Tour {
  readonly calls: CallRecord[] = [];
  readonly #call: Call;
  readonly #keys: Environment | undefined;
  readonly #lessons: Lessons;
  readonly #searches: InputSearch[];
  /** Those that destroy what they are given, and the others. */
  readonly #destroying: InputSearch[];
  readonly #keeping: InputSearch[];

  constructor(subjects: Subject[], hints: Hints, call: Call, keys: Environment | undefined) {
    this.#call = call;
    this.#keys = keys;
    this.#lessons = new Lessons(subjects);
    this.#searches = subjects.map((subject) => new InputSearch(subject, hints, this.#lessons));
    this.#destroying = this.#searches.filter(({ subject }) => subject.kind === 'tool' && destroys(subject.definition));
    this.#keeping = this.#searches.filter((search) => !this.#destroying.includes(search));
  }

  /** One call of each subject, and then better inputs for those that refused it. */
  async openEach(): Promise<void> {
    await this.#ask(this.#searches, (search) => search.first());
    await this.#restore();
    await this.#repair(this.#keeping);
  }

  /** What destroys comes last, so that the others find what was made. */
  async goDeeper(): Promise<void> {
    await this.#send(this.#keeping, (search) => search.listVariations());
    await this.#retryEarlyCalls();
    await this.#readResourcesAgain();
    await this.#repair(this.#destroying);
    await this.#send(this.#destroying, (search) => search.listVariations());
  }

  /** A first call may have deleted what another made, while some functions still need it. */
  async #restore(): Promise<void> {
    const isOpen = ({ hasSucceeded }: InputSearch): boolean => hasSucceeded;
    const hasIds = [...this.#lessons.ids.bySubject.values()].some((ids) => Object.keys(ids).length > 0);
    if (!this.#destroying.some(isOpen) || (this.#searches.every(isOpen) && !hasIds)) return;
    const writers = this.#keeping.filter(({ subject }) => mayWrite(subject));
    await this.#send(writers, (search) => this.#listCalls(search).filter(hasSucceeded).map(toInput));
  }

  async #repair(searches: InputSearch[]): Promise<void> {
    for (let round = 0; round < MOST_REPAIRS; round++) {
      const before = this.calls.length;
      await this.#ask(searches, (search) => search.next());
      if (this.calls.length === before) return;
    }
  }

  /** A function may only have come before the one that sets it up, or have overtaken it on a busy machine. */
  async #retryEarlyCalls(): Promise<void> {
    const lastSuccess = this.calls.findLastIndex(hasSucceeded);
    const hasOvertaken = ({ alone, error }: CallRecord): boolean => !alone && error?.mistake !== undefined;
    const made = await this.#send(this.#keeping, ({ obstacle }) =>
      obstacle && (this.calls.indexOf(obstacle) < lastSuccess || hasOvertaken(obstacle)) ? [obstacle.step.input] : [],
    );
    for (const [{ obstacle }, again] of made)
      if (obstacle && hasOvertaken(obstacle) && again.error?.mistake === undefined) obstacle.step.valid = false;
  }

  async #readResourcesAgain(): Promise<void> {
    const hasWritten = this.#searches.some(({ subject, hasSucceeded }) => hasSucceeded && mayWrite(subject));
    const resources = this.#searches.filter(({ subject, hasSucceeded }) => hasSucceeded && subject.kind === 'resource');
    if (hasWritten) await this.#send(resources, () => [{}]);
  }

  /** One step of each search. */
  async #ask(searches: InputSearch[], choose: (search: InputSearch) => JsonObject | undefined): Promise<void> {
    const made = await this.#send(searches, (search) => [choose(search)].filter((input) => input !== undefined));
    for (const [search, call] of made) search.learn(call);
  }

  async #send(
    searches: InputSearch[],
    list: (search: InputSearch) => JsonObject[],
  ): Promise<[InputSearch, CallRecord][]> {
    const planned = searches.flatMap((search) => list(search).map((input) => ({ search, input })));
    const keys = this.#keys && { keys: this.#keys };
    const records = await Promise.all(
      planned.map(({ search, input }) => this.#call({ ...makeStep(search.subject, input), ...keys })),
    );
    const made = planned.flatMap(({ search }, index): [InputSearch, CallRecord][] => {
      const record = records[index];
      return record ? [[search, record]] : [];
    });
    for (const [search, record] of made) {
      this.calls.push(record);
      this.#lessons.add(record);
      search.hasSucceeded ||= hasSucceeded(record);
    }
    return made;
  }

  #listCalls({ subject }: InputSearch): CallRecord[] {
    return this.calls.filter(({ step }) => step.subject.name === subject.name && step.subject.kind === subject.kind);
  }
}

const toInput = ({ step }: CallRecord): JsonObject => step.input;
