// The plain calls that trials start from, and the ways to vary them.
import { type Field, flatten, type Path, readAt } from '../servers/inputs/fields.ts';
import { makeValidator } from '../servers/inputs/inputs.ts';
import { findLineAbout } from '../servers/inputs/mentions.ts';
import { type JsonObject, mapStrings } from '../util/json.ts';
import type { Plan } from './plan.ts';
import {
  type CallRecord,
  groupBySubject,
  hasSucceeded,
  isAnswer,
  type Step,
  type Subject,
  type Trial,
} from './record.ts';
import { isReference, mapReferences } from './references.ts';

export type Change = [field: Field, value: unknown];

/** A tool, with a plain call that trials start from. */
export class Twin {
  readonly subject: Subject;
  readonly call: CallRecord;
  #validate: ((input: JsonObject) => boolean) | undefined;

  constructor(subject: Subject, call: CallRecord) {
    this.subject = subject;
    this.call = call;
  }

  get hasWorked(): boolean {
    return hasSucceeded(this.call);
  }

  get hasRequests(): boolean {
    return Boolean(this.call.observed.requests?.length);
  }

  /** The texts, numbers and booleans that the call has, at any depth. */
  get fields(): Field[] {
    const isScalar = (value: unknown) => value !== undefined && typeof value !== 'object';
    return flatten(this.subject.inputs?.fields ?? []).filter((field) => isScalar(this.read(field)));
  }

  /** Those that take any text, as opposed to one of a list. */
  get texts(): Field[] {
    return this.fields.filter((field) => typeof this.read(field) === 'string' && !field.choices);
  }

  read({ path }: Field): unknown {
    const value = readAt(this.call.step.input, path);
    return isReference(value) ? value.or : value;
  }

  /** The field's name, and what its schema or the tool's description says of it. */
  describe(field: Field): string {
    const about = field.description || findLineAbout(String(this.subject.definition.description ?? ''), field.name);
    return `${field.name.replaceAll('_', ' ')} ${about}`;
  }

  fits(changes: Change[]): boolean {
    this.#validate ??= makeValidator(this.subject.definition.inputSchema);
    const sent = mapReferences(this.vary(changes).input, ({ or }) => or);
    return this.#validate(mapStrings(sent, (text) => text.replace(/^\$\{\w+\}/, '/tmp/home')));
  }

  /** With no changes, this is the plain call once more. */
  vary(changes: Change[] = [], more: Partial<Trial> = {}): Step {
    const { step, id } = this.call;
    const input = changes.reduce((made, [{ path }, value]) => writeAt(made, path, value), step.input);
    const varied = Object.fromEntries(changes.map(([{ path }, value]) => [path.join('.'), value]));
    return { ...step, input, trial: { twin: id, varied, ...more } };
  }
}

function writeAt(input: JsonObject, path: Path, value: unknown): JsonObject {
  const copy = structuredClone(input);
  (readAt(copy, path.slice(0, -1)) as JsonObject)[path.at(-1) ?? ''] = value;
  return copy;
}

/** For each tool that answered or refused a valid call: one that worked, and of those the one with the most or fewest arguments. */
export function pickTwins(
  { subjects, calls = [] }: Parameters<Plan['run']>[0],
  args: 'most' | 'fewest' = 'most',
): Twin[] {
  const isPlain = ({ plan, step, result }: CallRecord) => plan === 'valid' && step.valid && isAnswer(result);
  const countArguments = ({ step }: CallRecord) => Object.keys(step.input).length * (args === 'most' ? 1 : -1);
  const asks = ({ observed }: CallRecord) => Boolean(observed.requests?.length);
  const compare = (a: CallRecord, b: CallRecord) =>
    Number(hasSucceeded(b)) - Number(hasSucceeded(a)) ||
    Number(asks(b)) - Number(asks(a)) ||
    countArguments(b) - countArguments(a);
  return groupBySubject({ subjects, calls: calls.filter(isPlain) }).flatMap(([subject, own]) => {
    const [best] = own.toSorted(compare);
    return best && subject.kind === 'tool' ? new Twin(subject, best) : [];
  });
}
