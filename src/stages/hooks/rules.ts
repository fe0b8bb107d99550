import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('hooks', {
  'hook.crash': error('A hook crashes on a sample event, or cannot find its own files or modules.'),
  'hook.output': error(
    'A hook prints an answer that its host ignores, or gives a decision that its host does not know.',
  ),
  'hook.loop': error('A stop hook blocks every time, so the agent can never stop.'),
  'hook.exit': warning('A hook fails with no sign of a crash, or on an event that the gate could only guess.'),
  'hook.slow': warning('A hook holds its host up for more than two seconds, or past its own timeout.'),
});
