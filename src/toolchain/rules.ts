import type { Rules } from '../core/rules.ts';

export const rules = {
  'server.install': { stage: 'servers', severity: 'error', summary: "A server's dependencies could not be installed." },
  'server.build': { stage: 'servers', severity: 'error', summary: 'The build failed, or did not make the entry file.' },
} as const satisfies Rules;
