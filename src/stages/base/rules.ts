import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('changes', {
  'change.throws': error('A function that answered at the base now throws.'),
  'change.refuses': warning('A function now answers with an error to a call that it accepted at the base.'),
});
