import type { Rules } from '../core/rules.ts';

export const rules = {
  'uses.missing': {
    stage: 'lint',
    severity: 'error',
    summary: 'A plugin under `uses` could not be had. A warning in `lint`.',
  },
  'release.tag': {
    stage: 'release',
    severity: 'error',
    summary: "Under `release`, there is no tag, or it is not the plugin's version.",
  },
} as const satisfies Rules;
