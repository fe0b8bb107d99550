// As Codex 0.177.3 reads a hook's answer: it drops the whole for one field that it does not take.
import { isObject, type JsonObject } from '../../../util/json.ts';
import {
  type Answer,
  dropped,
  type Ended,
  garbled,
  misplaced,
  objectIn,
  specificOf,
  textOf,
  unknownValue,
} from './answer.ts';

const ANYWHERE = ['continue', 'stopReason', 'suppressOutput', 'systemMessage'];
const CAN_BLOCK = ['PreToolUse', 'PermissionRequest', 'PostToolUse', 'UserPromptSubmit', 'Stop', 'SubagentStop'];
/** What each event takes in `hookSpecificOutput`, beside its name. */
const SPECIFIC: Record<string, string[]> = {
  SessionStart: ['additionalContext'],
  SubagentStart: ['additionalContext'],
  UserPromptSubmit: ['additionalContext'],
  PreToolUse: ['additionalContext', 'permissionDecision', 'permissionDecisionReason', 'updatedInput'],
  PostToolUse: ['additionalContext'],
  PermissionRequest: ['decision'],
};
/** Their shape has these, and the host refuses them when they are set. */
const UNSUPPORTED: Record<string, JsonObject> = {
  PreToolUse: { suppressOutput: true, continue: false },
  PermissionRequest: { suppressOutput: true, continue: false },
  PostToolUse: { suppressOutput: true },
};

export function codexAnswer(event: string, { exitCode, stdout, stderr }: Ended): Answer {
  if (exitCode === 2 && CAN_BLOCK.includes(event))
    return stderr
      ? { decision: 'deny', text: stderr }
      : dropped('exits with 2 and no reason on stderr, which blocks nothing', 'print the reason to stderr');
  if (exitCode !== 0) return { decision: 'none', text: stderr, hasFailed: true };
  const printed = stdout.trim();
  if (printed === '' || event === 'SessionEnd') return { decision: 'none', text: '' };
  const output = objectIn(printed);
  if (output) return flawIn(output, event) ?? decisionIn(output, event);
  if (/^[{[]/.test(printed))
    return (
      garbled(printed) ??
      dropped('prints text that starts like JSON but is not valid JSON', 'print it to stderr, or start it with a word')
    );
  if (event.endsWith('Stop'))
    return dropped('prints plain text, but this event accepts only JSON', 'print it to stderr');
  const isForModel = ['SessionStart', 'UserPromptSubmit', 'SubagentStart'].includes(event);
  return garbled(printed, isForModel) ?? { decision: 'none', text: isForModel ? printed : '' };
}

function flawIn(output: JsonObject, event: string): Answer | undefined {
  const specific = specificOf(output);
  const takesDecision = CAN_BLOCK.includes(event) && event !== 'PermissionRequest';
  const taken = [
    ...ANYWHERE,
    ...(takesDecision ? ['decision', 'reason'] : []),
    ...(SPECIFIC[event] ? ['hookSpecificOutput'] : []),
  ];
  const stranger =
    Object.keys(output).find((field) => !taken.includes(field) || output[field] === UNSUPPORTED[event]?.[field]) ??
    Object.keys(specific).find((field) => field !== 'hookEventName' && !SPECIFIC[event]?.includes(field));
  if (stranger)
    return (
      misplaced(output, event) ??
      dropped(
        `prints ${stranger}, which the host does not accept at this event, so its answer is lost`,
        'print only what the hook decides, or nothing',
      )
    );
  if (output.hookSpecificOutput && !specific.hookEventName)
    return dropped(
      'gives no hookEventName, so its answer is lost',
      `put "hookEventName": "${event}" into hookSpecificOutput`,
    );
  return (
    unknownValue('decision', output.decision ?? undefined, ['block']) ??
    unknownValue(
      'permissionDecision',
      specific.permissionDecision ?? undefined,
      specific.updatedInput ? ['deny', 'allow'] : ['deny'],
    )
  );
}

function decisionIn(output: JsonObject, event: string): Answer {
  const { permissionDecision, permissionDecisionReason, decision } = specificOf(output);
  const text = textOf(output);
  if (isObject(decision))
    return (
      unknownValue('decision.behavior', decision.behavior ?? null, ['deny', 'allow']) ?? {
        decision: decision.behavior === 'deny' ? 'deny' : 'allow',
        text,
      }
    );
  if (permissionDecision === 'allow') return { decision: 'allow', text };
  const blocks = permissionDecision === 'deny' || output.decision === 'block';
  if (!blocks || (event.endsWith('Stop') && output.continue === false)) return { decision: 'none', text };
  const reason = permissionDecision === 'deny' ? permissionDecisionReason : output.reason;
  return reason
    ? { decision: 'deny', text }
    : dropped('refuses with no reason, which blocks nothing', 'give a reason beside the decision');
}
