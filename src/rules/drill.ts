import type { Rules } from '../report/problem.ts';

export const rules = {
  'drill.fake': { severity: 'error', summary: 'The fake of `tests/drill.yaml` did not start, reset or count.' },
  'drill.write': { severity: 'error', summary: 'A write that was crashed and repeated was not made exactly once.' },
  'drill.case': {
    severity: 'error',
    summary: 'A case that was crashed gave another answer, or made another number of writes.',
  },
  'drill.retry': { severity: 'warning', summary: 'A repeated write was made once, but answered with an error.' },
  'drill.idempotent': { severity: 'warning', summary: 'A drilled write lacks `idempotentHint: true`.' },
  'drill.runtime': { severity: 'error', summary: "The drill's own job process or journal broke." },
} as const satisfies Rules;
