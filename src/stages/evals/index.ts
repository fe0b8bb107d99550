import type { Stage } from '../stage.ts';
import { evalRows } from './rows.ts';
import { factsForMerge, merge } from './shards.ts';

export const stage: Stage = {
  name: 'evals',
  title: 'Evals',
  load: () => import('./run.ts'),
  rows: evalRows,
  factsForMerge,
  merge,
};
