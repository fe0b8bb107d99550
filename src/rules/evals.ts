import type { Rules } from '../report/problem.ts';

export const rules = {
  'eval.case': { severity: 'error', summary: 'A case failed. A warning while its eval still meets its threshold.' },
  'eval.threshold': { severity: 'error', summary: 'An eval passed fewer cases than its threshold.' },
  'eval.target': { severity: 'error', summary: 'An eval has no target, several, or one that the plugin lacks.' },
  'eval.status': { severity: 'error', summary: 'A case has `error_contains` but does not expect `status: failed`.' },
  'eval.blocked': {
    severity: 'error',
    summary: 'An eval could not run, because a server or a definition that it needs is missing.',
  },
  'eval.stale': { severity: 'error', summary: "A case's recording is not of today's instructions, tools or answers." },
  'eval.unrecorded': { severity: 'error', summary: 'A case needs a model, and has no recording.' },
  'eval.foreign': {
    severity: 'warning',
    summary: "A file in `evals/` is half like an eval, and is taken for another tool's.",
  },
} as const satisfies Rules;
