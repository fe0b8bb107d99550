// tools.amplification.json: the sizes that the probe saw when `test` last ran.

import type { GeneratedFile } from '../../plugin/generated-file.ts';
import type { SourceNode } from '../../source/node.ts';
import type { JsonObject } from '../../util/json.ts';
import { compareText } from '../../util/text.ts';
import { exceeds, fullName, type Measurement, type Placed, reportOf } from './verdict.ts';

/** A time or an id in an answer moves its size a little in every run. */
export const NOISE = 0.1;

/** In the file, `flagged` goes by the sizes alone, and `echoes` beside it says that the growth is harmless. */
const isFlaggedBySize = (found: Measurement): boolean => reportOf({ ...found, echoes: false }).flagged;

export function amplificationContent(all: Measurement[]): JsonObject {
  const entryOf = (found: Measurement) => {
    const { server, name, small, large, again, tokens, overflowed, echoes, unmeasured } = found;
    const { multiplier } = reportOf(found);
    const flagged = isFlaggedBySize(found);
    const bytes = small === undefined ? undefined : { small, large, again };
    return {
      server,
      name,
      multiplier,
      flagged,
      bytes,
      tokens,
      overflowed,
      echoes: (flagged && echoes) || undefined,
      unmeasured,
    };
  };
  return { functions: all.toSorted((a, b) => compareText(fullName(a), fullName(b))).map(entryOf) };
}

export function committedMeasurements({ node }: GeneratedFile): Placed[] {
  const size = ({ value }: SourceNode) => (typeof value === 'number' && value >= 0 ? value : undefined);
  return (node?.at('functions').items ?? []).flatMap((entry) => {
    const server = entry.at('server').text;
    const name = entry.at('name').text;
    if (server === undefined || name === undefined) return [];
    const small = size(entry.at('bytes', 'small'));
    const bytes = entry.at('bytes');
    return {
      server,
      name,
      small,
      large: small === undefined ? undefined : size(bytes.at('large')),
      again: small === undefined ? [] : bytes.at('again').items.flatMap((each) => size(each) ?? []),
      tokens: size(entry.at('tokens')),
      overflowed: entry.at('overflowed').value === true || undefined,
      echoes: entry.at('echoes').value === true || undefined,
      unmeasured: entry.at('unmeasured').text,
      at: entry.at('name').place,
    };
  });
}

/** Whether two measurements give the same verdict, with sizes that differ only by noise. */
export function isAlike(a: Measurement, b: Measurement, limit: number | undefined): boolean {
  const sizesOf = ({ small, large, again, tokens }: Measurement) => [small, large, again[0], again[1], tokens];
  const verdictOf = (found: Measurement) =>
    [isFlaggedBySize(found), exceeds(found, limit), found.overflowed, found.unmeasured].join();
  const isNear = (size: number | undefined, other: number | undefined) =>
    size === undefined || other === undefined ? size === other : Math.abs(size - other) <= NOISE * size;
  const hasSizesOf = (other: Measurement) => sizesOf(a).every((size, index) => isNear(size, sizesOf(other)[index]));
  // A committed entry that measured only the text stays good while its verdict holds.
  return verdictOf(a) === verdictOf(b) && (hasSizesOf(b) || hasSizesOf({ ...b, ...b.ofText }));
}
