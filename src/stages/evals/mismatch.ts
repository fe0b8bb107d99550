import type { TraceEvent } from '../../core/trace.ts';
import type { Path } from '../../source/node.ts';

/** One expectation that a trace does not meet. */
export interface Mismatch {
  /** The field of `expect` that it is about. */
  field: Path;
  reason: string;
  expected: string;
  actual: string;
  /** Is shown in place of those two. */
  diff?: string;
  /** The id of the call where it went wrong, if there is one. */
  call?: string;
  /** Where several calls are at fault: all of them, `call` included. */
  culprits?: Culprits;
  fix?: string;
}

const MOST_CULPRITS = 100;

/** The calls that miss one expectation. The first ones are known by their ids, and the rest only counted. */
export class Culprits {
  readonly ids = new Set<string>();
  total = 0;

  add(id: string): void {
    if (this.total++ < MOST_CULPRITS) this.ids.add(id);
  }
}

export function callsAtFault({ call, culprits }: Mismatch): string[] {
  if (culprits) return [...culprits.ids];
  return call === undefined ? [] : [call];
}

/** A matcher that takes events one at a time and keeps little, so that a recording of any size fits. */
export interface Watcher {
  see(event: TraceEvent): void;
  /** Whether a mismatch may come to name this call, which it has seen. The call is then kept for the trace page. */
  suspects?(callId: string): boolean;
  /** Called once, after the last event. */
  mismatches(): Mismatch[];
}
