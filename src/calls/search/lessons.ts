// What the calls that succeeded have shown: the ids in their answers, and the values that they took.
import { verbOf } from '../../core/tool-verbs.ts';
import type { Learned } from '../../servers/inputs/candidates.ts';
import { type Field, readAt, toWords } from '../../servers/inputs/fields.ts';
import { type CallRecord, hasSucceeded, labelOf, type Subject } from '../record.ts';
import { ID_NAME, KnownIds, type Reference } from '../references.ts';
import { destroys, mayWrite } from '../subjects.ts';

const MOST_OF_EACH = 3;

/** How well an id in an answer fits an argument. */
const FITS = { no: 0, perhaps: 1, byName: 2, byNameAndThing: 3 };

interface Rated {
  reference: Reference;
  fit: number;
}

export class Lessons {
  readonly ids = new KnownIds();
  /** By the argument's name in words. */
  readonly #accepted = new Map<string, unknown[]>();
  /** The first call that succeeded, of each function that may have made something. */
  readonly #makers = new Map<Subject, CallRecord>();
  readonly #subjects: Map<string, Subject>;

  constructor(subjects: Subject[]) {
    this.#subjects = new Map(subjects.map((subject) => [labelOf(subject), subject]));
  }

  add(call: CallRecord): void {
    const label = labelOf(call.step.subject);
    const subject = this.#subjects.get(label);
    if (!subject || !hasSucceeded(call) || destroys(subject.definition)) return;
    this.ids.add(label, call.ids);
    if (mayWrite(subject) && !this.#makers.has(subject)) this.#makers.set(subject, call);
    for (const [name, value] of Object.entries(call.step.input)) {
      const words = toWords(name);
      if (typeof value === 'string' && !value.includes('${'))
        this.#accepted.set(words, [...new Set(this.#accepted.get(words)).add(value)]);
    }
  }

  findFor(subject: Subject, field: Field): Learned {
    const words = toWords(field.name);
    const ranked = this.#rankReferences(subject, field);
    const sure = ranked.filter(({ fit }) => fit >= FITS.byName && ID_NAME.test(words));
    const pick = (some: Rated[]): Reference[] => some.slice(0, MOST_OF_EACH).map(({ reference }) => reference);
    const accepted = this.#accepted.get(words)?.slice(0, MOST_OF_EACH) ?? [];
    return { ids: pick(sure), others: [...pick(ranked), ...accepted] };
  }

  /** The calls that may have made what this subject needs: `set_note` for `delete_note`, or one that its refusal names. */
  listMakers(subject: Subject, refusal: string): CallRecord[] {
    const names = [...this.#subjects.values()].map(({ definition }) => listNouns(definition.name));
    // A word that most names have is the product's.
    const isTelling = (noun: string): boolean =>
      names.filter((each) => each.includes(noun)).length <= Math.max(5, names.length / 2);
    const nouns = listNouns(subject.definition.name).filter(isTelling);
    const isRelated = ({ definition: { name } }: Subject): boolean =>
      refusal.includes(name) || listNouns(name).some((noun) => nouns.includes(noun));
    return [...this.#makers].flatMap(([maker, call]) => (maker !== subject && isRelated(maker) ? [call] : []));
  }

  /** What a maker's answer, or else its input, has for a field. */
  findInCall(subject: Subject, field: Field, { step }: CallRecord): unknown {
    const isOwn = ({ reference, fit }: Rated): boolean =>
      reference.$from === labelOf(step.subject) && fit >= FITS.byName;
    return this.#rankReferences(subject, field).find(isOwn)?.reference ?? readAt(step.input, field.path);
  }

  /** Those that fit best first, and then in the order of the calls, in which what creates comes first. */
  #rankReferences(subject: Subject, { name, value }: Field): Rated[] {
    if (typeof value !== 'string' && typeof value !== 'number') return [];
    const wanted = toWords(name);
    const ranked = [...this.ids.bySubject].flatMap(([$from, ids]) => {
      const source = this.#subjects.get($from)?.definition.name ?? '';
      // A list of processes has the server itself in it, which a function that ends processes must not get.
      const isRisky = /(^| )(pid|process id)$/.test(wanted) && !/start|run|spawn|launch|exec/i.test(source);
      if ($from === labelOf(subject) || isRisky) return [];
      return Object.keys(ids).map((at) => ({
        reference: { $from, at, or: value },
        fit: rateFit(wanted, subject.definition.name, at, source),
      }));
    });
    return ranked.filter(({ fit }) => fit > FITS.no).sort((a, b) => b.fit - a.fit);
  }
}

/** `wanted` is an argument of `target`, and `at` a place in an answer of `source`. */
function rateFit(wanted: string, target: string, at: string, source: string): number {
  const steps = at.split('.').map((step) => toWords(step.replaceAll('[0]', '')));
  const offered = (steps.at(-1) ?? '').split(' ');
  const words = wanted.split(' ');
  const isSameKind = offered.at(-1) === words.at(-1);
  // `note_id` says what it is the id of. For a plain `id`, the function's name or the place in the answer does.
  const things = words.length > 1 ? words.slice(0, -1) : listNouns(target);
  const owners = [...offered.slice(0, -1), ...(steps.at(-2) ?? '').split(' '), ...listNouns(source)];
  if (isSameKind && things.some((thing) => owners.includes(thing))) return FITS.byNameAndThing;
  if (offered.join(' ') === wanted) return FITS.byName;
  const areIds = ID_NAME.test(wanted) && ID_NAME.test(offered.join(' '));
  return areIds || owners.includes(wanted) ? FITS.perhaps : FITS.no;
}

const listNouns = (name: string): string[] =>
  toWords(name)
    .split(' ')
    .filter((word) => !verbOf(word));
