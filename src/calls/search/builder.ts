// Puts one subject's inputs together from the candidates of its fields. Every input fits the subject's schema.
import { listCandidates } from '../../servers/inputs/candidates.ts';
import { type Field, flatten, readAt } from '../../servers/inputs/fields.ts';
import { makeValidator } from '../../servers/inputs/inputs.ts';
import { findLineAbout } from '../../servers/inputs/mentions.ts';
import type { Hints } from '../../servers/inputs/question.ts';
import { type JsonObject, mapStrings } from '../../util/json.ts';
import type { Subject } from '../record.ts';
import type { Lessons } from './lessons.ts';

/** The values that an input has in place of its fields' first candidates. An optional field is sent if it is here. */
export type Choices = ReadonlyMap<Field, unknown>;
/** As a choice: the field is sent, with its first candidate. */
export const FIRST = Symbol('first candidate');

export class InputBuilder {
  /** At every depth, parents first. */
  readonly fields: Field[];
  readonly #subject: Subject;
  readonly #hints: Hints;
  readonly #lessons: Lessons;
  readonly #validate: (input: JsonObject) => boolean;

  constructor(subject: Subject, hints: Hints, lessons: Lessons) {
    this.fields = flatten(subject.inputs?.fields ?? []);
    this.#subject = subject;
    this.#hints = hints;
    this.#lessons = lessons;
    this.#validate = makeValidator(subject.definition.inputSchema);
  }

  listCandidates(field: Field, refusal = ''): unknown[] {
    const tool = this.#subject.definition;
    const about = field.description || findLineAbout(String(tool.description ?? ''), field.name);
    const question = { field, about, tool, hints: this.#hints, refusal };
    return listCandidates(question, this.#lessons.findFor(this.#subject, field));
  }

  /** Each field that has no choice gets its first candidate that the schema allows. Undefined where the choices do not fit. */
  build(choices: Choices): JsonObject | undefined {
    const likeliest = this.#assemble(choices, (field) => this.listCandidates(field)[0]);
    if (this.#fits(likeliest)) return likeliest;

    const picked = new Map<Field, unknown>();
    const assemble = (): JsonObject => this.#assemble(choices, (field) => picked.get(field) ?? field.value);
    if (!this.#fits(assemble())) return undefined;
    for (const field of this.fields) {
      if (field.children || readAt(likeliest, field.path) === undefined) continue;
      const fitsHere = (value: unknown): boolean => {
        picked.set(field, value);
        return this.#fits(assemble());
      };
      if (!this.listCandidates(field).some(fitsHere)) picked.delete(field);
    }
    return assemble();
  }

  /** Arguments may exclude each other, so this adds as many of the changes as fit together. */
  addFitting(choices: Choices, changes: [Field, unknown][]): Choices {
    const fit = (some: Choices): boolean => this.#fits(this.#assemble(some, ({ value }) => value));
    const all = new Map([...choices, ...changes]);
    if (fit(all)) return all;
    let kept = choices;
    for (const [field, value] of changes) {
      const more = new Map(kept).set(field, value);
      if (fit(more)) kept = more;
    }
    return kept;
  }

  #assemble(choices: Choices, pick: (field: Field) => unknown): JsonObject {
    const toEntries = (fields: Field[]): [string | number, unknown][] =>
      fields
        .filter((field) => field.isRequired || choices.has(field))
        .map((field) => [field.path.at(-1) ?? '', toValue(field)]);
    const toValue = (field: Field): unknown => {
      const chosen = choices.has(field) ? choices.get(field) : FIRST;
      if (!field.children) return chosen === FIRST ? pick(field) : chosen;
      const entries = toEntries(field.children);
      return Array.isArray(field.value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
    };
    return Object.fromEntries(toEntries(this.#subject.inputs?.fields ?? []));
  }

  /** As the server gets it: with its ids, and with a path for the name of each folder. */
  #fits(input: JsonObject): boolean {
    const sent = this.#lessons.ids.fill(input);
    return this.#validate(mapStrings(sent, (text) => text.replace(/\$\{(HOME|PLUGIN_ROOT)\}/, '/tmp/home')));
  }
}
