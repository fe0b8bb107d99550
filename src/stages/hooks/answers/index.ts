import type { Hook } from '../../../plugin/hooks/hook.ts';
import type { Answer, Ended } from './answer.ts';
import { claudeAnswer } from './claude.ts';
import { codexAnswer } from './codex.ts';
import { geminiAnswer } from './gemini.ts';

const READERS = { claude: claudeAnswer, codex: codexAnswer, gemini: geminiAnswer };

/** The host does not wait for such a hook, so it decides nothing. */
export const isInBackground = ({ host, node }: Hook): boolean =>
  host !== 'gemini' && (node.at('async').value === true || node.at('asyncRewake').value === true);

export function answerOf(hook: Hook, ended: Ended): Answer {
  const answer = READERS[hook.host](hook.event, ended);
  return isInBackground(hook) ? { decision: 'none', text: answer.text } : answer;
}
