import type { Rules } from '../report/problem.ts';

export const rules = {
  'eval.case': { severity: 'error', summary: 'A case failed. A warning while its eval still meets its threshold.' },
  'eval.threshold': { severity: 'error', summary: 'An eval passed fewer cases than its threshold.' },
  'eval.target': { severity: 'error', summary: 'An eval has no target, several, or one that the plugin lacks.' },
  'eval.status': { severity: 'error', summary: 'A case has `error_contains` but does not expect `status: failed`.' },
} as const satisfies Rules;
