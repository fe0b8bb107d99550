// The values to try for one argument, the likeliest first.
import { toWords } from './fields.ts';
import { listMeantValues } from './meanings.ts';
import { findAssigned, findOffered, findQuoted } from './mentions.ts';
import { TAKEN, takesPath } from './paths.ts';
import type { Question } from './question.ts';

/** What the calls so far have shown of an argument. */
export interface Learned {
  /** References to the ids in earlier answers that are surely meant. */
  ids: unknown[];
  /** Values that are worth a try once the first has been refused. */
  others: unknown[];
}

const NUMBERS: [RegExp, number][] = [
  [/(^| )year$/, 2024],
  [/timeout( ms| millisecond)$/, 1000],
];

/** Some may not fit the schema. */
export function listCandidates(question: Question, { ids, others }: Learned): unknown[] {
  const { field, hints } = question;
  const words = toWords(field.name);
  const known = Object.hasOwn(hints.known, words) ? (hints.known[words] ?? []) : [];
  const first = [
    ...field.suggested.filter((value) => value !== ''),
    ...known.filter((value) => typeof value === typeof field.value),
  ];
  if (field.choices) return [...field.choices, ...first];
  if (typeof field.value === 'string') return [...first, ...ids, ...listTexts(question, others)];
  if (typeof field.value !== 'number') return [field.value, ...first];
  const meant = NUMBERS.flatMap(([name, value]) => (name.test(words) ? value : []));
  const offered = [question.refusal, question.about].flatMap(findOffered).map(Number).filter(Number.isFinite);
  return [
    ...first,
    ...ids,
    ...meant,
    field.value,
    ...others,
    ...offered,
    ...(/index|offset|position/.test(words) ? [0] : []),
  ];
}

function listTexts(question: Question, others: unknown[]): unknown[] {
  const { field, about, tool, hints, refusal } = question;
  const { sure, likely } = listMeantValues(question);
  const shown = [String(tool.description ?? ''), hints.readme].flatMap((text) => findAssigned(text, field.name));
  // The paths in examples are on their authors' machines.
  if (takesPath(question)) return [...sure, ...likely, ...others, ...shown, field.value];
  if (TAKEN.test(refusal)) return ['test2', 'test3', 'test4'];
  const examples = [...findOffered(about), ...shown];
  const asked = findOffered(refusal).filter((value) => !/^([A-Z]:\\|\/)/.test(value));
  // Where nothing says what it means, any word may do, and one word for all lets a call find what another has made.
  const plain = sure.length + likely.length + examples.length === 0 ? [field.value] : [];
  const numeric = /(^| )(id( |$)|number$)/.test(toWords(field.name)) ? ['1'] : [];
  const [best, ...rest] = sure;
  const texts = [...asked, best, ...examples, ...likely, ...plain, ...rest, ...others, ...findQuoted(about)];
  return [...texts.filter((text) => text !== undefined), field.value, ...numeric];
}
