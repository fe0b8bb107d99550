import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('changes', {
  'change.throws': error(
    "A function that answered at the base now throws. A warning where its API's answer was invented.",
  ),
  'change.behaviour': error(
    'Under `fail-on-behaviour`: behaviour differs from that of the base, or could not be compared.',
  ),
  'change.refuses': warning('A function now answers with an error to a call that it accepted at the base.'),
});
