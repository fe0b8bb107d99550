import type { Hook } from '../../../plugin/hooks/hook.ts';
import { type Answer, dropped, type Ended, objectIn } from './answer.ts';
import { claudeAnswer } from './claude.ts';
import { codexAnswer } from './codex.ts';
import { readCopilotAnswer } from './copilot.ts';
import { readCursorAnswer } from './cursor.ts';
import { geminiAnswer } from './gemini.ts';

const READERS = {
  claude: claudeAnswer,
  codex: codexAnswer,
  gemini: geminiAnswer,
  copilot: readCopilotAnswer,
  cursor: readCursorAnswer,
};

/** The host does not wait for such a hook, so it decides nothing. In Claude Code, its first line may ask for that. */
export function isInBackground({ host, node }: Hook, ended?: Ended): boolean {
  if (host === 'claude' && objectIn(ended?.stdout.split('\n', 1)[0] ?? '')?.async === true) return true;
  return (
    ['claude', 'codex'].includes(host) && (node.at('async').value === true || node.at('asyncRewake').value === true)
  );
}

export function answerOf(hook: Hook, ended: Ended): Answer {
  const answer = READERS[hook.host](hook.event, ended, hook);
  if (!isInBackground(hook, ended)) return answer;
  const isLostGuard =
    hook.event === 'PreToolUse' && answer.decision === 'deny' && hook.node.at('asyncRewake').value !== true;
  return isLostGuard
    ? dropped('tries to block a call but runs in the background, so the call goes ahead', 'remove async')
    : { decision: 'none', text: answer.text };
}
