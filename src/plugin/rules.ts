import { defineRules, error, warning } from '../core/rules.ts';

export const rules = {
  ...defineRules('evals', {
    'eval.target': error('An eval has no target, several, or one that the plugin lacks.'),
    'eval.status': error('A case has `error_contains` but does not expect `status: failed`.'),
    'eval.foreign': warning("A file in `evals/` looks partly like an eval, but is treated as another tool's file."),
  }),
  ...defineRules('lint', {
    'file.unread': warning(
      'An eval, agent, flow or settings file is not read: it is misnamed, misplaced or not listed.',
    ),
    'name.duplicate': error('Two things of one kind have the same name.'),
    'rule.unknown': warning('The settings name a rule that does not exist.'),
  }),
  ...defineRules('listing', {
    'generated.foreign': warning(
      'A file that `test` writes was written by another program or a newer version, and is left alone.',
    ),
  }),
};
