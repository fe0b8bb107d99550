import type { Rules } from '../report/problem.ts';

export const rules = {
  'release.tag': { severity: 'error', summary: "Under `release`, there is no tag, or it is not the plugin's version." },
  'generated.stale': {
    severity: 'error',
    summary: 'Under `release`, the committed amplification or coverage file is not what was measured.',
  },
} as const satisfies Rules;
