import { defineRules, error } from '../core/rules.ts';

export const rules = defineRules('listing', {
  'generated.stale': error('Under `release`, the committed amplification or coverage file is not what was measured.'),
});
