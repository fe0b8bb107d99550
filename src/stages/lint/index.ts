import type { Stage } from '../stage.ts';

export const stage: Stage = {
  name: 'lint',
  title: 'Definitions',
  read: async (context) => (await import('./run.ts')).run(context),
  load: () => import('./run.ts'),
  // This row also has the findings that no later row shows, such as Kotoba's and a release's.
  rows: (table) => [
    table.row(
      'Definitions',
      table.take(() => true),
    ),
  ],
};
