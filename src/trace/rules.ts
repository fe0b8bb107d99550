import { defineRules, error } from '../core/rules.ts';

export const rules = defineRules('evals', {
  'trace.unreadable': error('A recorded session is missing, empty, or in no known format.'),
});
