import type { Rules } from '../../../core/rules.ts';

export const rules = {
  'package.version': {
    stage: 'lint',
    severity: 'warning',
    summary: "A `server.json` or MCPB manifest gives another version than the repository's package has.",
  },
} as const satisfies Rules;
