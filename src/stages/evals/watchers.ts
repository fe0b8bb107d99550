import type { TraceEvent } from '../../core/trace.ts';
import type { Expect } from '../../plugin/expect.ts';
import { CallWatcher } from './calls.ts';
import type { Mismatch, Watcher } from './mismatch.ts';
import { AnchorWatcher } from './sessions/anchors.ts';
import { WriteWatcher } from './sessions/writes.ts';
import { TokenWatcher } from './tokens.ts';

/** The matchers of an `expect` that look at events. A job and a recorded session get the same. */
export function watchersOf({ calls, maxTokens }: Expect): Watcher[] {
  return [
    new CallWatcher(calls),
    ...(calls.writes.length > 0 ? [new WriteWatcher(calls.writes)] : []),
    ...(calls.anchored ? [new AnchorWatcher(calls.anchored)] : []),
    ...(maxTokens === undefined ? [] : [new TokenWatcher(maxTokens)]),
  ];
}

export function matchEvents(expect: Expect, events: TraceEvent[]): Mismatch[] {
  const watchers = watchersOf(expect);
  for (const event of events) for (const watcher of watchers) watcher.see(event);
  return watchers.flatMap((watcher) => watcher.mismatches());
}
