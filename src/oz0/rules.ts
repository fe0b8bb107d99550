import type { Rules } from '../core/rules.ts';

export const rules = {
  'oz0.finding': {
    stage: 'oz0',
    severity: 'error',
    summary: 'A real `oz0` printed an error or a warning. It keeps that severity.',
  },
  'oz0.failed': {
    stage: 'oz0',
    severity: 'error',
    summary: '`oz0 plugin lint` failed, and no other error says why. It cannot be lowered or ignored.',
  },
  'oz0.unmeasured': {
    stage: 'oz0',
    severity: 'error',
    summary:
      'A limit or an eval was not checked, because `oz0` printed too little or was not allowed to run its tests.',
  },
  'eval.oz0': {
    stage: 'evals',
    severity: 'error',
    summary: '`oz0 plugin test` failed. It cannot be lowered or ignored.',
  },
} as const satisfies Rules;
