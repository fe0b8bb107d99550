import { defineRules, error, warning } from '../core/rules.ts';

export const rules = defineRules('changes', {
  'change.tokens': error('The tool definitions grew by more than `max-token-increase`.'),
  'change.unmeasured': error('`max-token-increase` is set, but the tokens before or after the change are not known.'),
  'change.breaking': warning(
    'Something that users call or rely on was removed, or a function changed in a way that breaks its callers.',
  ),
  'change.weakened': warning('A case or a policy rule was removed, or a threshold or a limit now demands less.'),
  'change.empty': error('A server that had tools at the base lists none. A warning where it lacks a variable.'),
  'change.version': warning(
    "A plugin's files changed and its version did not, so its host does not update installed copies.",
  ),
  'change.read-only': warning('A function has gained `readOnlyHint: true`, so hosts may run it without asking.'),
  'change.writes': warning('A function that was read-only no longer says so.'),
});
