import { defineRules, warning } from '../../../core/rules.ts';

export const rules = defineRules('lint', {
  'package.version': warning(
    "A `server.json` or MCPB manifest gives another version than the repository's package has.",
  ),
});
