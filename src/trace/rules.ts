import type { Rules } from '../core/rules.ts';

export const rules = {
  'trace.unreadable': {
    stage: 'evals',
    severity: 'error',
    summary: 'A recorded session is missing, empty, or in no known format.',
  },
} as const satisfies Rules;
