// What the pages hold, whether they are written by a run or by `trace view`.
import type { TraceEvent } from '../../core/trace.ts';
import type { Session } from '../../report/traces/database.ts';
import type { Failure, IndexEntry, PageData } from '../../report/viewer/data.ts';
import { LONGEST_TEXT } from '../../report/viewer/page-text.ts';
import { type Ending, timelineOf } from '../../report/viewer/timeline.ts';
import { Excerpt, type ExcerptLimits } from '../../trace/excerpt.ts';

const LIMITS: ExcerptLimits = { steps: 10_000, characters: 6_000_000, longestText: LONGEST_TEXT };

/** Keeps as much as a browser shows with ease. */
export function excerptForPage(failures: readonly Failure[] = []): Excerpt {
  const atFault = new Set(failures.flatMap(({ calls }) => calls));
  return new Excerpt(LIMITS, (id) => atFault.has(id));
}

export interface CaseFacts {
  session: Session;
  ending: Ending | undefined;
  notes: string[];
}

export function casePage({ session, ending, notes }: CaseFacts, events: TraceEvent[], back?: string): PageData {
  const { title, plugin, status, recording, failures } = session;
  const source = recording ? ` · a check of the recording ${recording}, not of today's code` : '';
  const timeline = timelineOf(events, failures, ending);
  return {
    ...timeline,
    title,
    about: `Eval ${session.eval} of ${plugin}${source}`,
    verdict: status,
    back,
    notes: [...notes, ...timeline.notes],
    failures,
  };
}

export function indexEntry({ session, ending }: CaseFacts, href: string): IndexEntry {
  return {
    plugin: session.plugin,
    eval: session.eval,
    name: session.title,
    verdict: session.status,
    reasons: session.failures.map(({ reason }) => reason),
    failsAsExpected: ending?.expected || undefined,
    href,
  };
}
