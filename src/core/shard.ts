import type { Expected } from './expected.ts';
import type { Place } from './problem.ts';

export interface Shard {
  index: number;
  total: number;
  /** A hash of the files and settings, which the shards of one run have in common. */
  run: string;
}

/** What `merge` needs to judge a plugin. Its places are from the repository's root. */
export interface PluginShard {
  /** Whether this is the plugin's primary shard. Stored reports have it under this name. */
  isHome: boolean;
  rules: Record<string, 'error' | 'warning' | 'off'>;
  minimumAt: Place;
  /** All of its evals in their order, with the place of each threshold and, where one may be split, its cases. */
  evals: { name: string; at: Place; cases?: string[] }[];
  /** The findings that `merge` might make and that the user has silenced. */
  muted: string[];
  /** The percentage that the base has committed, where the run is compared with one. */
  baseCoverage?: number;
  /** A stored report may lack it. */
  expected?: Expected;
}
