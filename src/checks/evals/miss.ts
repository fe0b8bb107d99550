import type { Path } from '../../plugin/source/spot.ts';

/** One expectation that a trace does not meet. */
export interface Miss {
  /** The field of `expect` that it is about. */
  field: Path;
  reason: string;
  expected: string;
  actual: string;
  /** The id of the call where it went wrong, if there is one. */
  call?: string;
  fix?: string;
}
