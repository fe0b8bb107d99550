import type { Rules } from '../../core/rules.ts';

export const rules = {
  'drill.write': {
    stage: 'drill',
    severity: 'error',
    summary: 'A write that was repeated after a crash happened more than once, or not at all.',
  },
  'drill.case': {
    stage: 'drill',
    severity: 'error',
    summary: 'After a crash, a case gave a different answer or made a different number of writes.',
  },
  'drill.retry': {
    stage: 'drill',
    severity: 'warning',
    summary: 'A repeated write was made once, but answered with an error.',
  },
  'drill.idempotent': { stage: 'drill', severity: 'warning', summary: 'A drilled write lacks `idempotentHint: true`.' },
} as const satisfies Rules;
