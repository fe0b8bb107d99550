import { statSync } from 'node:fs';
import type { ExcerptLimits } from '../../../trace/excerpt.ts';
import { isFile } from '../../../util/files.ts';

const LARGE_BYTES = 20_000_000;

const USUAL: ExcerptLimits = { steps: 10_000, characters: 6_000_000, longestText: 200_000 };
/** A large recording would not fit whole anyway, and writing more of it would take longer than the check itself. */
const OF_LARGE: ExcerptLimits = { steps: 1000, characters: 500_000, longestText: 20_000 };

/** How much of a recording its trace files hold. */
export function limitsFor(recording: string): ExcerptLimits {
  const isLarge = isFile(recording) && statSync(recording).size > LARGE_BYTES;
  return isLarge ? OF_LARGE : USUAL;
}
