import type { Rules } from '../core/rules.ts';

export const rules = {
  'generated.stale': {
    stage: 'listing',
    severity: 'error',
    summary: 'Under `release`, the committed amplification or coverage file is not what was measured.',
  },
} as const satisfies Rules;
