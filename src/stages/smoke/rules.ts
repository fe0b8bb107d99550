import type { Rules } from '../../core/rules.ts';

export const rules = {
  'smoke.second-client': {
    stage: 'smoke',
    severity: 'warning',
    summary: 'An HTTP server that the gate started as a service refuses a second client.',
  },
} as const satisfies Rules;
