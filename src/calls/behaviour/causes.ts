// One changed line may show in hundreds of calls. A reviewer gets one entry for it.
import { type BehaviourDifference, DIFFERENCE_KINDS } from '../../core/report.ts';
import type { JsonObject } from '../../util/json.ts';
import type { Difference } from './differ.ts';

/** A difference in one call. */
export interface Sighting extends Difference, Pick<BehaviourDifference, 'when' | 'standIn' | 'call'> {
  subject: string;
  input: JsonObject;
  isValid: boolean;
  /** The changed line that the call reaches. Calls with the same `cause` are one entry. */
  place?: { file: string; line: number; cause?: string };
}

/**
 * Calls are one group if they reach the same short edit. The others are if the same words differ in them, or the same
 * thing of one subject. The best example comes first.
 */
export function groupByCause<T extends Sighting>(sightings: T[]): [T, ...T[]][] {
  const groups = new Map<string, T[]>();
  for (const sighting of sightings) {
    const own = listKeys(sighting);
    const others = [...new Set(own.flatMap((key) => (groups.has(key) ? [groups.get(key) as T[]] : [])))];
    const [group = [], ...merged] = others.sort((a, b) => b.length - a.length);
    const added = [sighting, ...merged.flat()];
    group.push(...added);
    for (const key of added.flatMap(listKeys)) groups.set(key, group);
  }
  const ordered = [...new Set(groups.values())].map((group) => group.sort(compareExamples) as [T, ...T[]]);
  return ordered.sort(([a], [b]) => compareExamples(a, b));
}

function listKeys({ signature, subject, kind, place }: Sighting): string[] {
  if (place?.cause) return [`place ${place.cause}`];
  return [`words ${signature}`, `subject ${kind} ${subject}`];
}

/** An everyday call before an odd one, then the most telling kind, then the smallest input. */
function compareExamples(a: Sighting, b: Sighting): number {
  const rateOddness = ({ when, isValid }: Sighting) => Number(when !== undefined) + 2 * Number(!isValid);
  const rateKind = ({ kind }: Sighting) => DIFFERENCE_KINDS.indexOf(kind);
  const measure = ({ input }: Sighting) => JSON.stringify(input).length;
  return rateOddness(a) - rateOddness(b) || rateKind(a) - rateKind(b) || measure(a) - measure(b);
}

export function toEntry(group: [Sighting, ...Sighting[]]): BehaviourDifference {
  const [{ kind, input, before, after, when, standIn, call }] = group;
  const { file, line } = group.find(({ place }) => place)?.place ?? {};
  const subjects = [...new Set(group.map(({ subject }) => subject))];
  return { kind, subjects, calls: group.length, input, before, after, when, standIn, call, file, line };
}
