import type { Rules } from '../../core/rules.ts';

export const rules = {
  'eval.stale': {
    stage: 'evals',
    severity: 'error',
    summary: "A case's recording is out of date: the instructions, tools or answers have changed.",
  },
  'recording.unreadable': {
    stage: 'evals',
    severity: 'error',
    summary: "A recording is damaged, or in another program's format.",
  },
} as const satisfies Rules;
