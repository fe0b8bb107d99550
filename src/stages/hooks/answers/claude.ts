// As Claude Code 2.1.358 reads a hook's answer. test/runner/hosts.test.js holds this to the real one.
import { isObject, type JsonObject } from '../../../util/json.ts';
import {
  type Answer,
  type Decision,
  dropped,
  type Ended,
  garbled,
  misplaced,
  objectIn,
  specificOf,
  textOf,
  unknownValue,
  unreadRefusal,
} from './answer.ts';

const words = (text: string): string[] => text.split(/\s+/);

const CAN_BLOCK =
  words(`PreToolUse UserPromptSubmit UserPromptExpansion Stop SubagentStop TeammateIdle TaskCreated TaskCompleted
  ConfigChange PostToolUse PostToolUseFailure PostToolBatch PreCompact Elicitation ElicitationResult PreModelSwitch
  PreSkillShellCommand`);
const TAKE_PERMISSION_DECISION = words('PreToolUse PreModelSwitch PreSkillShellCommand');
const TAKE_PLAIN_TEXT = words('SessionStart UserPromptSubmit UserPromptExpansion');
const HAVE_NO_SPECIFIC_OUTPUT = words('SessionEnd PreCompact PostCompact');
const TYPES = {
  continue: 'boolean',
  suppressOutput: 'boolean',
  stopReason: 'string',
  reason: 'string',
  systemMessage: 'string',
};

export function claudeAnswer(event: string, { exitCode, stdout, stderr }: Ended): Answer {
  const output = event === 'WorktreeCreate' ? undefined : objectIn(stdout);
  const ofJson = output && answerIn(output, event);
  if (exitCode === 2 && CAN_BLOCK.includes(event))
    return { decision: 'deny', text: ofJson?.decision === 'deny' ? ofJson.text : stderr };
  if (exitCode === 2 && event === 'PermissionRequest' && !ofJson)
    return dropped('exits with 2, which blocks nothing at this event', 'print a decision whose behavior is deny');
  if (ofJson) return ofJson;
  // At the other events, 2 is how a hook shows its user a message.
  if (exitCode !== 0) return { decision: 'none', text: stderr, hasFailed: exitCode !== 2 };
  return (
    garbled(stdout, TAKE_PLAIN_TEXT.includes(event)) ?? {
      decision: 'none',
      text: TAKE_PLAIN_TEXT.includes(event) ? stdout : '',
    }
  );
}

function answerIn(output: JsonObject, event: string): Answer {
  const decision = decisionIn(output, event);
  const isUndecided = decision === 'none' && CAN_BLOCK.includes(event) && output.continue !== false;
  return (
    flawIn(output, event) ??
    (isUndecided ? unreadRefusal(output, event) : undefined) ?? { decision, text: textOf(output) }
  );
}

function flawIn(output: JsonObject, event: string): Answer | undefined {
  const mistyped = Object.entries(TYPES).find(([field, type]) => field in output && typeof output[field] !== type);
  if (mistyped)
    return dropped(
      `gives a ${mistyped[0]} that is not a ${mistyped[1]}, so its answer is lost`,
      'leave out a field that has no value',
    );
  const unknown = unknownValue('decision', output.decision, ['block', 'approve']) ?? misplaced(output, event);
  if (unknown || !('hookSpecificOutput' in output)) return unknown;
  const specific = specificOf(output);
  if (HAVE_NO_SPECIFIC_OUTPUT.includes(event))
    return dropped(
      'prints hookSpecificOutput, which this event does not accept, so its answer is lost',
      'leave it out, or use SessionStart to give context',
    );
  if (specific.hookEventName !== event)
    return dropped(
      `does not give ${event} as hookEventName, so its answer is lost`,
      `put "hookEventName": "${event}" into hookSpecificOutput`,
    );
  if (TAKE_PERMISSION_DECISION.includes(event))
    return unknownValue('permissionDecision', specific.permissionDecision, ['deny', 'ask', 'allow', 'defer']);
  if (event !== 'PermissionRequest') return undefined;
  return unknownValue('decision.behavior', isObject(specific.decision) ? specific.decision.behavior : null, [
    'deny',
    'allow',
  ]);
}

function decisionIn(output: JsonObject, event: string): Decision {
  const { permissionDecision, decision, additionalContext } = specificOf(output);
  if (event === 'PermissionRequest' && isObject(decision)) return decision.behavior as Decision;
  if (TAKE_PERMISSION_DECISION.includes(event) && permissionDecision)
    return permissionDecision === 'defer' ? 'none' : (permissionDecision as Decision);
  if (event === 'PreToolUse' && output.decision === 'approve') return 'allow';
  if (event.endsWith('Stop') && output.continue === false) return 'none';
  // Context for an agent that was about to stop keeps it going too.
  const blocks = output.decision === 'block' || (event.endsWith('Stop') && additionalContext);
  return blocks && CAN_BLOCK.includes(event) ? 'deny' : 'none';
}
