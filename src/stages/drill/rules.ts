import type { Rules } from '../../core/rules.ts';

export const rules = {
  'drill.write': {
    stage: 'drill',
    severity: 'error',
    summary: 'A write that was crashed and repeated was not made exactly once.',
  },
  'drill.case': {
    stage: 'drill',
    severity: 'error',
    summary: 'A case that was crashed gave another answer, or made another number of writes.',
  },
  'drill.retry': {
    stage: 'drill',
    severity: 'warning',
    summary: 'A repeated write was made once, but answered with an error.',
  },
  'drill.idempotent': { stage: 'drill', severity: 'warning', summary: 'A drilled write lacks `idempotentHint: true`.' },
} as const satisfies Rules;
