import type { Rules } from '../core/rules.ts';

export const rules = {
  'change.tokens': {
    stage: 'changes',
    severity: 'error',
    summary: 'The tool definitions grew by more than `max-token-increase`.',
  },
  'change.unmeasured': {
    stage: 'changes',
    severity: 'error',
    summary: '`max-token-increase` is set, but the tokens before or after the change are not known.',
  },
  'change.breaking': {
    stage: 'changes',
    severity: 'warning',
    summary: 'A function was removed, or its schemas changed in a way that breaks its callers.',
  },
  'change.writes': {
    stage: 'changes',
    severity: 'warning',
    summary: 'A function that was read-only no longer says so.',
  },
} as const satisfies Rules;
