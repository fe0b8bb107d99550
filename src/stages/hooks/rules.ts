import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('hooks', {
  'hook.crash': error('A hook crashes on a sample event, or cannot find its own files or modules.'),
  'hook.output': error(
    'A hook prints an answer that its host ignores, or gives a decision that its host does not know.',
  ),
  'hook.loop': error('A stop hook blocks every time, so the agent can never stop.'),
  'hook.absent-input': error(
    'A hook reads a field or a variable that its host never gives. A warning if it still does something.',
  ),
  'hook.fails-open': warning('A guard lets a call through when the event is large, or when a program is missing.'),
  'hook.exit': warning('A hook fails with no sign of a crash, or on an event that the gate could only guess.'),
  'hook.slow': warning('A hook holds its host up for more than two seconds, or past its own timeout.'),
});
