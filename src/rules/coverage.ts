import type { Rules } from '../report/problem.ts';

export const rules = {
  'coverage.unreached': { severity: 'warning', summary: 'No case reached a branch of a decision point.' },
  'coverage.minimum': { severity: 'error', summary: 'The cases reached fewer branches than the minimum coverage.' },
  'coverage.none': {
    severity: 'error',
    summary: 'A minimum coverage is set, but no plugin in the run has a decision point.',
  },
} as const satisfies Rules;
