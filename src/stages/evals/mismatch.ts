import type { TraceEvent } from '../../core/trace.ts';
import type { Path } from '../../source/node.ts';

/** One expectation that a trace does not meet. */
export interface Mismatch {
  /** The field of `expect` that it is about. */
  field: Path;
  reason: string;
  expected: string;
  actual: string;
  /** The id of the call where it went wrong, if there is one. */
  call?: string;
  fix?: string;
}

/** A matcher that takes events one at a time and keeps little, so that a recording of any size fits. */
export interface Watcher {
  see(event: TraceEvent): void;
  /** Called once, after the last event. */
  mismatches(): Mismatch[];
}
