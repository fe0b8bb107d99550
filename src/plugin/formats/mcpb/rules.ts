import type { Rules } from '../../../core/rules.ts';

export const rules = {
  'mcpb.version': {
    stage: 'lint',
    severity: 'error',
    summary: 'An MCPB manifest has no known `manifest_version`, or uses something that came in a later one.',
  },
  'mcpb.variable': {
    stage: 'lint',
    severity: 'error',
    summary: 'An MCPB manifest uses a variable that its host does not fill in.',
  },
} as const satisfies Rules;
