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
    summary:
      'Something that users call or rely on was removed, or a function changed in a way that breaks its callers.',
  },
  'change.weakened': {
    stage: 'changes',
    severity: 'warning',
    summary: 'A case or a policy rule was removed, or a threshold or a limit now demands less.',
  },
  'change.empty': {
    stage: 'changes',
    severity: 'error',
    summary: 'A server that had tools at the base lists none. A warning where it lacks a variable.',
  },
  'change.version': {
    stage: 'changes',
    severity: 'warning',
    summary: "A plugin's files changed and its version did not, so its host does not update installed copies.",
  },
  'change.read-only': {
    stage: 'changes',
    severity: 'warning',
    summary: 'A function has gained `readOnlyHint: true`, so hosts may run it without asking.',
  },
  'change.writes': {
    stage: 'changes',
    severity: 'warning',
    summary: 'A function that was read-only no longer says so.',
  },
} as const satisfies Rules;
