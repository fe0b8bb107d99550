import type { Stage } from '../stage.ts';

/** Its rows are among those of the change, which `changes/` makes. */
export const stage: Stage = { name: 'base', load: () => import('./run.ts') };
