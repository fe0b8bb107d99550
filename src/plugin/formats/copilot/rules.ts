import { defineRules, error } from '../../../core/rules.ts';

export const rules = defineRules('lint', {
  'copilot.hooks': error('A hooks file has a value that Copilot CLI does not take, so it loads none of its hooks.'),
  'copilot.agent': error(
    'Copilot CLI skips an agent with no description or with invalid frontmatter. A warning unless it is an `.agent.md`.',
  ),
});
