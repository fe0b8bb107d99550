// Looks for an input that one subject accepts. It chooses inputs and reads records, and makes no call itself.
import { rateBlame, withoutPreamble } from '../../servers/inputs/blame.ts';
import { type Field, readAt } from '../../servers/inputs/fields.ts';
import { SQL } from '../../servers/inputs/meanings.ts';
import type { Hints } from '../../servers/inputs/question.ts';
import { type JsonObject, sortKeys } from '../../util/json.ts';
import { type CallRecord, hasSucceeded, namesNetwork, type Subject } from '../record.ts';
import { isReference } from '../references.ts';
import { type Choices, FIRST, InputBuilder } from './builder.ts';
import type { Lessons } from './lessons.ts';

const MOST_CHOICES = 12;
const MOST_MAKERS = 3;
/** For one field. */
const MOST_CHANGES = 4;

/** An input that has gone out. */
interface Attempt {
  choices: Choices;
  /** The one field in which it differs from the input before. */
  changed?: Field;
  /** It tries what another function was given, and is dropped unless it succeeds. */
  isBorrowed?: boolean;
}

const toKey = (value: unknown): string => JSON.stringify(sortKeys(value)) ?? '';

/** A server that ends on `action: shutdown` has not crashed. */
const mayEndServer = ({ name }: Field, value: unknown): boolean =>
  /^(shut_?down|exit|quit|restart|terminate|kill|stop)(_?(server|self))?$/i.test(value === true ? name : String(value));

export class InputSearch {
  readonly subject: Subject;
  hasSucceeded = false;
  readonly #lessons: Lessons;
  readonly #builder: InputBuilder;
  readonly #sent = new Set<string>();
  readonly #triedValues = new Map<Field, Set<string>>();
  readonly #triedMakers = new Set<CallRecord>();
  /** How often a new value for a field got the very same refusal. */
  readonly #misses = new Map<Field, number>();
  #attempt: Attempt = { choices: new Map() };
  /** The attempt that got furthest, and its call. */
  #choices: Choices = new Map();
  #best: CallRecord | undefined;

  constructor(subject: Subject, hints: Hints, lessons: Lessons) {
    this.subject = subject;
    this.#lessons = lessons;
    this.#builder = new InputBuilder(subject, hints, lessons);
  }

  /** The refusal that stands in the way, where another input or an earlier step might get past it. */
  get obstacle(): CallRecord | undefined {
    return !this.hasSucceeded && this.#best && mayBeForInput(this.#best) ? this.#best : undefined;
  }

  /** The author's own, if there is one. */
  first(): JsonObject | undefined {
    const { given = [], valid = [] } = this.subject.inputs ?? {};
    return this.#takeNew([given[0] ?? this.#builder.build(this.#choices) ?? valid[0]])[0];
  }

  /** With the ids that other calls have given since, what a related function was given, or another value for what is refused. */
  next(): JsonObject | undefined {
    const { obstacle } = this;
    const same = { choices: this.#choices };
    if (obstacle) return this.#try(same) ?? this.#borrow(obstacle) ?? this.#repair(obstacle);
    // A made-up id may be answered with "nothing found", which runs little of the code.
    return this.#best && this.#countIds(this.#builder.build(this.#choices)) > this.#countIds(this.#best.step.input)
      ? this.#try(same)
      : undefined;
  }

  /** Takes the record of an input from `first` or `next`. */
  learn(call: CallRecord): void {
    const { choices, changed, isBorrowed } = this.#attempt;
    if (changed && call.result.text === this.#best?.result.text && !hasSucceeded(call)) {
      this.#misses.set(changed, (this.#misses.get(changed) ?? 0) + 1);
      // Two arguments may be wanted together, so one that was added stays.
      if (readAt(this.#best.step.input, changed.path) !== undefined) return;
    }
    if (!hasSucceeded(call) && (isBorrowed || this.hasSucceeded)) return;
    // The guess named something that nobody made. At the base it may have matched by chance, which is no regression.
    if (isBorrowed && this.#best && !this.#best.error?.mistake) this.#best.step.valid = false;
    this.#choices = choices;
    this.#best = call;
  }

  /** The author's other inputs, one with every optional argument, and then each value of each enum and boolean. */
  listVariations(): JsonObject[] {
    const builder = this.#builder;
    const optional = builder.fields.filter((field) => !this.#choices.has(field));
    const whole = builder.addFitting(
      this.#choices,
      optional.map((field) => [field, FIRST]),
    );
    // A function whose code is broken, or that lacks the network, has shown all that it can.
    const varied = this.hasSucceeded || this.obstacle ? this.#varyChoices() : [];
    const made = [this.#choices, whole, ...varied].map((choices) => builder.build(choices));
    return this.#takeNew([...(this.subject.inputs?.given ?? []), ...made]);
  }

  /** All fields move on together, so the longest enum decides how many calls it takes. */
  #varyChoices(): Choices[] {
    const base = this.#builder.build(this.#choices);
    const varied = this.#listReachable(base)
      .map((field) => ({ field, values: readAt(base, field.path) === SQL[0] ? SQL : (field.choices ?? []) }))
      .map(({ field, values }) => ({ field, values: values.filter((value) => !mayEndServer(field, value)) }))
      .filter(({ values }) => values.length > 1);
    const longest = Math.max(0, ...varied.map(({ values }) => values.length));
    return Array.from({ length: Math.min(MOST_CHOICES, longest) }, (_, index) => {
      const changing = varied.filter(({ values }) => index < values.length);
      return this.#builder.addFitting(
        this.#choices,
        changing.map(({ field, values }) => [field, values[index]]),
      );
    });
  }

  #borrow({ step, result }: CallRecord): JsonObject | undefined {
    const sent = this.#builder.fields.filter(
      ({ children, path }) => !children && readAt(step.input, path) !== undefined,
    );
    for (const maker of this.#lessons.listMakers(this.subject, withoutPreamble(result.text))) {
      if (this.#triedMakers.has(maker) || this.#triedMakers.size >= MOST_MAKERS) continue;
      const found = sent.map((field): [Field, unknown] => [
        field,
        this.#lessons.findInCall(this.subject, field, maker),
      ]);
      const changes = found.filter(([, value]) => value !== undefined);
      const input = this.#try({ choices: this.#builder.addFitting(this.#choices, changes), isBorrowed: true });
      if (!input) continue;
      this.#triedMakers.add(maker);
      return input;
    }
    return undefined;
  }

  #repair({ step, result, observed }: CallRecord): JsonObject | undefined {
    const refusal = withoutPreamble(result.text);
    for (const field of this.#listSuspects(this.#lessons.ids.fill(step.input), refusal, !observed.requests?.length)) {
      const input = this.#change(field, readAt(step.input, field.path), refusal);
      if (input) return input;
    }
    return undefined;
  }

  /** The fields to change or to add, the likeliest first. `isAtDoor` is for a refusal that came before any request. */
  #listSuspects(sent: JsonObject, refusal: string, isAtDoor: boolean): Field[] {
    const fields = this.#listReachable(sent).filter(({ children, path }) => !children || !readAt(sent, path));
    const scores = rateBlame(
      refusal,
      fields.map(({ name, path }) => ({ name, value: readAt(sent, path) })),
    );
    const highest = Math.max(1, ...scores);
    const rated = fields.map((field, index) => {
      const score = scores[index] ?? 0;
      return { field, score, rank: score - 2 * (this.#misses.get(field) ?? 0) };
    });
    const blamed = rated.filter(({ score }) => score > highest / 2).sort((a, b) => b.rank - a.rank);
    // "Not found" need not say what was not.
    const withIds = fields.filter((field) => readAt(sent, field.path) !== undefined && this.#hasUntriedId(field));
    // A rule such as "give one of these" is often missing from the schema, and not always spelt out in the refusal.
    const inEmpty = fields.filter(({ path }) => toKey(readAt(sent, path.slice(0, -1))) === '{}');
    // Where just one text was sent, a refusal need not name it.
    const texts = fields.filter(({ path }) => typeof readAt(sent, path) === 'string');
    const sole = isAtDoor && texts.length === 1 ? texts : [];
    return [...(blamed.length > 0 ? blamed.map(({ field }) => field) : [...withIds, ...sole]), ...inEmpty];
  }

  /** The input with the field's next candidate. Undefined where none is left. */
  #change(field: Field, current: unknown, refusal: string): JsonObject | undefined {
    const tried = this.#triedValues.get(field) ?? new Set();
    this.#triedValues.set(field, tried.add(toKey(current)));
    if (tried.size > MOST_CHANGES) return undefined;
    for (const value of field.children ? [FIRST] : this.#builder.listCandidates(field, refusal)) {
      if (value !== FIRST && (tried.has(toKey(value)) || mayEndServer(field, value))) continue;
      const input = this.#try({ choices: new Map(this.#choices).set(field, value), changed: field });
      if (!input) continue;
      tried.add(toKey(value));
      return input;
    }
    return undefined;
  }

  /** Its input, unless that does not fit the schema or has been sent before. */
  #try(attempt: Attempt): JsonObject | undefined {
    const [input] = this.#takeNew([this.#builder.build(attempt.choices)]);
    if (input) this.#attempt = attempt;
    return input;
  }

  /** Those that the input has, and those that could be added to it. */
  #listReachable(input: JsonObject | undefined): Field[] {
    return this.#builder.fields.filter(({ path }) => readAt(input, path.slice(0, -1)) !== undefined);
  }

  #hasUntriedId(field: Field): boolean {
    const { others } = this.#lessons.findFor(this.subject, field);
    return others.some((value) => isReference(value) && !this.#triedValues.get(field)?.has(toKey(value)));
  }

  #countIds(input: JsonObject | undefined): number {
    return this.#builder.fields.filter(({ path }) => isReference(readAt(input, path))).length;
  }

  #takeNew(inputs: (JsonObject | undefined)[]): JsonObject[] {
    const fresh: JsonObject[] = [];
    for (const input of inputs) {
      if (!input || this.#sent.has(toKey(input))) continue;
      this.#sent.add(toKey(input));
      fresh.push(input);
    }
    return fresh;
  }
}

/** No other input mends a mistake in the code, or brings the network or a missing program. */
export function mayBeForInput(call: CallRecord): boolean {
  const { result, error, observed } = call;
  const isLacking = observed.lacks !== undefined || observed.isUnrecorded || namesNetwork(call);
  return result.status === 'refused' && error?.mistake !== 'bug' && !isLacking;
}
