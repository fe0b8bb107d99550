import type { Rules } from '../core/rules.ts';

export const rules = {
  'server.install': { stage: 'servers', severity: 'error', summary: "A server's dependencies could not be installed." },
  'server.build': { stage: 'servers', severity: 'error', summary: 'The build failed, or did not make the entry file.' },
  'package.install': {
    stage: 'package',
    severity: 'error',
    summary: 'The package that would be published cannot be packed, or cannot be installed by itself.',
  },
} as const satisfies Rules;
