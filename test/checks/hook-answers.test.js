// What Copilot CLI and Cursor make of a hook's answer. A flaw is an answer that does not do what it was written for.
import { expect, test } from 'vitest';
import { SourceNode } from '../../src/source/node.ts';
import { answerOf } from '../../src/stages/hooks/answers/index.ts';

const CONTEXT = { additionalContext: 'Hello' };

test.each([
  ['copilot', 'preToolUse', 1, '', 'deny failed'],
  ['copilot', 'preToolUse', 0, 'Checking', 'none'],
  ['copilot', 'preToolUse', 0, { permissionDecision: 'block' }, 'none flaw'],
  ['copilot', 'preToolUse', 0, { hookSpecificOutput: { permissionDecision: 'deny' } }, 'none flaw'],
  ['copilot', 'PreToolUse', 0, { hookSpecificOutput: CONTEXT }, 'none'],
  ['copilot', 'permissionRequest', 0, { behavior: 'deny' }, 'deny'],
  ['copilot', 'permissionRequest', 0, 'Checking', 'deny flaw'],
  ['copilot', 'permissionRequest', 0, { hookSpecificOutput: { decision: { behavior: 'deny' } } }, 'none flaw'],
  ['copilot', 'postToolUse', 2, '', 'none'],
  ['copilot', 'postToolUse', 0, { decision: 'block' }, 'deny'],
  ['copilot', 'SessionStart', 0, { hookSpecificOutput: CONTEXT }, 'none flaw'],
  ['copilot', 'SessionStart', 0, { ...CONTEXT, hookSpecificOutput: CONTEXT }, 'none'],
  ['copilot', 'agentStop', 0, { decision: 'block' }, 'deny'],
  ['copilot', 'Stop', 0, { hookSpecificOutput: { decision: 'block' } }, 'none flaw'],
  ['cursor', 'beforeShellExecution', 2, '', 'deny'],
  ['cursor', 'beforeShellExecution', 1, '', 'none failed'],
  ['cursor', 'beforeShellExecution', 1, '', 'deny failed', { failClosed: true }],
  ['cursor', 'beforeShellExecution', 0, { permission: 'ask' }, 'ask'],
  ['cursor', 'beforeShellExecution', 0, { permission: 'block' }, 'none flaw'],
  ['cursor', 'beforeShellExecution', 0, 'Checking\n{"permission":"allow"}', 'deny flaw'],
  ['cursor', 'preToolUse', 0, { permission: 'ask' }, 'none'],
  ['cursor', 'beforeSubmitPrompt', 0, { continue: false }, 'deny'],
  ['cursor', 'afterFileEdit', 0, 'Formatted', 'none'],
  ['cursor', 'stop', 0, { followup_message: 'Go on' }, 'deny'],
])(
  'in %s, a %s hook that exits with %i and prints %j gives: %s',
  (host, event, exitCode, printed, expected, fields) => {
    const hook = { host, event, node: new SourceNode({ data: fields ?? {} }) };
    const stdout = typeof printed === 'string' ? printed : JSON.stringify(printed);
    const { decision, hasFailed, flaw } = answerOf(hook, { exitCode, stdout, stderr: '' });
    expect([decision, hasFailed && 'failed', flaw && 'flaw'].filter(Boolean).join(' ')).toBe(expected);
  },
);
