import type { Rules } from '../../core/rules.ts';

export const rules = {
  'coverage.unreached': {
    stage: 'coverage',
    severity: 'warning',
    summary: 'No case reached a branch of a decision point.',
  },
  'coverage.minimum': {
    stage: 'coverage',
    severity: 'error',
    summary: 'The cases reached fewer branches than the minimum coverage.',
  },
  'coverage.none': {
    stage: 'coverage',
    severity: 'error',
    summary: 'A minimum coverage is set, but no plugin in the run has a decision point.',
  },
} as const satisfies Rules;
