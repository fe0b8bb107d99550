import type { Rules } from '../report/problem.ts';

export const rules = {
  'coverage.none': {
    severity: 'error',
    summary: 'A minimum coverage is set, but no plugin in the run has a decision point.',
  },
} as const satisfies Rules;
