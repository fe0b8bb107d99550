import type { Rules } from '../../../core/rules.ts';

export const rules = {
  'http.unrecorded': {
    stage: 'evals',
    severity: 'error',
    summary: 'A server sent an upstream a request that has no recorded answer. A warning while the server starts.',
  },
  'http.unused': {
    stage: 'evals',
    severity: 'warning',
    summary: 'A recording holds a request that the server no longer sends.',
  },
  'http.upstream': { stage: 'evals', severity: 'error', summary: 'An upstream could not be asked while recording.' },
  'http.oversized': {
    stage: 'evals',
    severity: 'error',
    summary: 'A body, or all that one case sent and got, is too large to record.',
  },
} as const satisfies Rules;
