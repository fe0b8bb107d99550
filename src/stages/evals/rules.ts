import type { Rules } from '../../core/rules.ts';

export const rules = {
  'eval.case': {
    stage: 'evals',
    severity: 'error',
    summary: 'A case failed. A warning while its eval still meets its threshold.',
  },
  'eval.threshold': { stage: 'evals', severity: 'error', summary: 'An eval passed fewer cases than its threshold.' },
  'eval.blocked': {
    stage: 'evals',
    severity: 'error',
    summary: 'An eval could not run, because a server or a definition that it needs is missing.',
  },
  'eval.unrecorded': { stage: 'evals', severity: 'error', summary: 'A case needs a model, and has no recording.' },
  'recording.orphan': { stage: 'evals', severity: 'warning', summary: 'A recording belongs to no case.' },
  'trace.partial': {
    stage: 'evals',
    severity: 'warning',
    summary: 'Some lines of a recorded session could not be read, so calls may be missing.',
  },
} as const satisfies Rules;
