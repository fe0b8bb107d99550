import { defineRules, error } from '../../core/rules.ts';

export const rules = defineRules('evals', {
  'eval.stale': error("A case's recording is out of date: the instructions, tools or answers have changed."),
  'recording.unreadable': error("A recording is damaged, or in another program's format."),
});
