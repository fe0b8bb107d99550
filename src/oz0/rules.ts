import { defineRules, error } from '../core/rules.ts';

export const rules = {
  ...defineRules('oz0', {
    'oz0.finding': error('A real `oz0` printed an error or a warning. It keeps that severity.'),
    'oz0.failed': error('`oz0 plugin lint` failed, and no other error says why. It cannot be lowered or ignored.'),
    'oz0.unmeasured': error(
      'A limit or an eval was not checked, because `oz0` printed too little or was not allowed to run its tests.',
    ),
  }),
  ...defineRules('evals', {
    'eval.oz0': error('`oz0 plugin test` failed. It cannot be lowered or ignored.'),
  }),
};
