// As Cursor's documentation says that it reads a hook's answer.
import type { Hook } from '../../../plugin/hooks/hook.ts';
import type { JsonObject } from '../../../util/json.ts';
import {
  type Answer,
  type Decision,
  type Ended,
  garbled,
  objectIn,
  specificOf,
  textOf,
  unknownValue,
} from './answer.ts';

const TAKE_PERMISSION = [
  'preToolUse',
  'beforeShellExecution',
  'beforeMCPExecution',
  'beforeReadFile',
  'beforeTabFileRead',
  'subagentStart',
];
const PERMISSIONS = ['deny', 'ask', 'allow'] as const;

export function readCursorAnswer(event: string, { exitCode, stdout, stderr }: Ended, { node }: Hook): Answer {
  const takesPermission = TAKE_PERMISSION.includes(event);
  if (exitCode !== 0) {
    const canBlock = takesPermission || event === 'beforeSubmitPrompt';
    const blocks = canBlock && (exitCode === 2 || node.at('failClosed').value === true);
    return { decision: blocks ? 'deny' : 'none', text: stderr, hasFailed: exitCode !== 2 };
  }
  const output = objectIn(stdout);
  if (!output) {
    // Where Cursor waits for a permission, it takes anything but JSON as a refusal.
    const decision = takesPermission && stdout.trim() !== '' ? 'deny' : 'none';
    return { text: '', ...garbled(stdout, !takesPermission), decision };
  }
  const texts = [
    output.user_message,
    output.agent_message,
    output.additional_context,
    output.followup_message,
    textOf(output),
  ];
  const text = texts.filter((each) => typeof each === 'string' && each !== '').join('\n');
  const flawed = takesPermission ? unknownValue('permission', output.permission ?? undefined, PERMISSIONS) : undefined;
  return flawed ?? { decision: readDecision(event, output), text };
}

function readDecision(event: string, output: JsonObject): Decision {
  if (event === 'beforeSubmitPrompt') return output.continue === false ? 'deny' : 'none';
  if (event === 'stop' || event === 'subagentStop') return output.followup_message ? 'deny' : 'none';
  if (!TAKE_PERMISSION.includes(event)) return 'none';
  // Cursor also understands Claude Code's form.
  const given = output.permission ?? specificOf(output).permissionDecision;
  if (given === 'ask' && event === 'preToolUse') return 'none';
  if (given === 'ask' && event === 'subagentStart') return 'deny';
  return PERMISSIONS.find((each) => each === given) ?? 'none';
}
