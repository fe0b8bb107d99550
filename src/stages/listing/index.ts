import type { Stage } from '../stage.ts';
import { listingRows } from './rows.ts';

export const stage: Stage = {
  name: 'listing',
  title: 'Tool listing',
  read: async (context) => (await import('./run.ts')).read(context),
  load: () => import('./run.ts'),
  rows: listingRows,
};
