// What came of playing the same calls or events on both commits.
import type { Sighting } from '../../calls/behaviour/causes.ts';
import type { CallLog, CallRecord } from '../../calls/record.ts';
import { sum } from '../../core/totals.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { LineLog } from '../../servers/lines/log.ts';
import type { Job } from './playback.ts';

export interface CallSighting extends Sighting {
  /** What to play in order to see it again. Missing for a hook. */
  job?: Job;
  /** Today's call, where that throws and the base's answered. */
  thrown?: { call: CallRecord; log: CallLog };
}

export interface Comparison {
  calls: number;
  noisy: number;
  sightings: CallSighting[];
  /** The lines that today's code ran. */
  lines: LineLog[];
  /** Why some steps were not compared. */
  gaps: string[];
}

export function joinComparisons(all: Comparison[]): Comparison {
  return {
    calls: sum(all, ({ calls }) => calls),
    noisy: sum(all, ({ noisy }) => noisy),
    sightings: all.flatMap(({ sightings }) => sightings),
    lines: all.flatMap(({ lines }) => lines),
    gaps: [...new Set(all.flatMap(({ gaps }) => gaps))],
  };
}

export const NOTHING: Comparison = { calls: 0, noisy: 0, sightings: [], lines: [], gaps: [] };

/** Of its settings and of all its evals. */
export const listVolatile = ({ settings, evals }: Plugin): RegExp[] => [
  ...settings.volatile,
  ...evals.flatMap(({ definition }) => definition?.volatile ?? []),
];
