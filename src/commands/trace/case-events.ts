// The events that a case's traces are written from.
import { Fault } from '../../core/fault.ts';
import type { TraceEvent } from '../../core/trace.ts';
import type { CaseRun } from '../../stages/evals/run-eval.ts';
import { streamTrace } from '../../trace/stream.ts';
import { CannotRun } from '../../util/errors.ts';
import { expectedFailureMarker } from './failures.ts';

export interface CaseEvents {
  /** How many steps of a recording are missing. */
  leftOut: number;
  /** How many of its parts could not be read. It is known once `each` has ended. */
  unreadable: number;
  each(see: (event: TraceEvent) => void): Promise<void>;
}

/** A recording of which the check kept no excerpt is read a second time, whole. */
export function eventsOf(run: CaseRun): CaseEvents {
  const { sessionFile, trace } = run;
  if (sessionFile && !trace.excerpt) return readAgain(sessionFile, run);
  const events = (trace.excerpt?.events ?? trace.events).map(expectedFailureMarker(run));
  return {
    leftOut: events.reduce((sum, event) => sum + (event.type === 'gap' ? event.steps : 0), 0),
    unreadable: trace.excerpt?.unreadable ?? 0,
    async each(see) {
      for (const event of events) see(event);
    },
  };
}

function readAgain(file: string, run: CaseRun): CaseEvents {
  const mark = expectedFailureMarker(run);
  return {
    leftOut: 0,
    unreadable: 0,
    async each(see) {
      try {
        this.unreadable = (await streamTrace(file, (event) => see(mark(event)))).unreadable;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        // A case that halted has said why.
        if (!run.halt) throw new CannotRun(`${file} changed during the run, and now ${error.message}. Run it again.`);
      }
    },
  };
}
