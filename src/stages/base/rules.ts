import type { Rules } from '../../core/rules.ts';

export const rules = {
  'change.throws': {
    stage: 'changes',
    severity: 'error',
    summary: 'A function that answered at the base now throws.',
  },
  'change.refuses': {
    stage: 'changes',
    severity: 'warning',
    summary: 'A function now answers with an error to a call that it accepted at the base.',
  },
} as const satisfies Rules;
