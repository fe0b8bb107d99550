import { statSync } from 'node:fs';
import type { ExcerptLimits } from '../../../trace/excerpt.ts';
import { isFile } from '../../../util/files.ts';

const LARGE_BYTES = 20_000_000;

/** Room for all of a recording that is not large. A folder or a compressed file may still hold more. */
const USUAL: ExcerptLimits = { steps: 150_000, characters: LARGE_BYTES, longestText: 200_000 };
/** A large recording would not fit whole anyway, and writing more of it would take longer than the check itself. */
const OF_LARGE: ExcerptLimits = { steps: 1000, characters: 500_000, longestText: 20_000 };

/** How much of a recording its trace files hold, where nobody asked for them. */
export function limitsFor(recording: string): ExcerptLimits {
  const isLarge = isFile(recording) && statSync(recording).size > LARGE_BYTES;
  return isLarge ? OF_LARGE : USUAL;
}
