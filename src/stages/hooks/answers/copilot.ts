// As Copilot CLI 1.0.102 reads a hook's answer. test/runner/copilot.test.js compares this with the real one.
import type { JsonObject } from '../../../util/json.ts';
import { type Answer, type Decision, dropped, type Ended, garbled, objectIn, specificOf } from './answer.ts';

/** At these events, a hook that fails refuses the call. */
const GUARDS = /^(preToolUse|permissionRequest)$/i;
const TAKE_BLOCK = /^(postToolUse|userPromptSubmit(ted)?|(agent|subagent)?Stop)$/i;
const TAKE_CONTEXT = /^(sessionStart|userPromptSubmit(ted)?|(pre|post)ToolUse)$/i;
const NOTHING: Answer = { decision: 'none', text: '' };

export function readCopilotAnswer(event: string, { exitCode, stdout, stderr }: Ended): Answer {
  if (exitCode !== 0) {
    const decision = GUARDS.test(event) ? 'deny' : 'none';
    return { decision, text: stderr, hasFailed: exitCode !== 2 };
  }
  const printed = objectIn(stdout);
  if (!printed) return readText(event, stdout);
  // Claude Code's wrapper is opened at this one event, and only under this name.
  const output = event === 'PreToolUse' ? { ...printed, ...specificOf(printed) } : printed;
  const texts = [output.permissionDecisionReason, output.message, output.reason, output.additionalContext];
  const text = texts.filter((each) => typeof each === 'string').join('\n');
  const decision = readDecision(event, output);
  const flaw = decision === 'none' ? findUnreadField(event, output) : undefined;
  return flaw ?? { decision, text };
}

function readText(event: string, stdout: string): Answer {
  if (!/^permissionRequest$/i.test(event) || stdout.trim() === '')
    return garbled(stdout, !GUARDS.test(event)) ?? NOTHING;
  const flawed = dropped('prints text that is not JSON, so the call is refused', 'print it to stderr');
  return { ...flawed, decision: 'deny' };
}

function readDecision(event: string, output: JsonObject): Decision {
  if (TAKE_BLOCK.test(event)) return output.decision === 'block' ? 'deny' : 'none';
  if (!GUARDS.test(event)) return 'none';
  const given = /^preToolUse$/i.test(event) ? output.permissionDecision : output.behavior;
  return given === 'deny' || given === 'ask' || given === 'allow' ? given : 'none';
}

/** For an answer that decides nothing, though it was written to decide or to give context. */
function findUnreadField(event: string, output: JsonObject): Answer | undefined {
  const specific = specificOf(output);
  const values = [output.decision, output.permissionDecision, specific.decision, specific.permissionDecision];
  const refuses = /"(deny|block)"/.test(JSON.stringify(values));
  const right = showRefusal(event);
  if (refuses && right)
    return dropped('refuses in a way that is not read at this event, so nothing is blocked', `print ${right}`);
  if (TAKE_CONTEXT.test(event) && specific.additionalContext && !output.additionalContext)
    return dropped(
      'gives additionalContext inside hookSpecificOutput, where it is ignored',
      'print additionalContext at the top of the JSON',
    );
  return undefined;
}

function showRefusal(event: string): string | undefined {
  if (TAKE_BLOCK.test(event)) return '{ "decision": "block", "reason": … }';
  if (/^preToolUse$/i.test(event)) return '{ "permissionDecision": "deny", "permissionDecisionReason": … }';
  return GUARDS.test(event) ? '{ "behavior": "deny", "message": … }' : undefined;
}
