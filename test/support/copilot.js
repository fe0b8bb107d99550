// Guards for Copilot CLI, with what version 1.0.102 does about each.
import { prints } from './hooks.js';

const DENY = { permissionDecision: 'deny', permissionDecisionReason: 'no' };

/** Each has its command, and its decision at preToolUse and at PreToolUse. */
export const COPILOT_GUARDS = {
  'exit-2': ['exit 2', 'deny', 'deny'],
  'exit-1': ['exit 1', 'deny', 'deny'],
  deny: [prints(DENY), 'deny', 'deny'],
  'no-reason': [prints({ permissionDecision: 'deny' }), 'deny', 'deny'],
  ask: [prints({ permissionDecision: 'ask' }), 'ask', 'ask'],
  wrapped: [prints({ hookSpecificOutput: DENY }), 'none', 'deny'],
  block: [prints({ decision: 'block', reason: 'no' }), 'none', 'none'],
  'line-before': [`echo Checking; ${prints(DENY)}`, 'none', 'none'],
  silent: ['true', 'none', 'none'],
};

export const copilotFiles = (hooks, files) => ({
  '.github/plugin/plugin.json': { name: 'notes' },
  'hooks.json': { version: 1, hooks },
  ...files,
});
