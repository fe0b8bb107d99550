import { defineRules, error } from '../../../core/rules.ts';

export const rules = defineRules('lint', {
  'mcpb.version': error(
    'An MCPB manifest has no known `manifest_version`, or uses something that came in a later one.',
  ),
  'mcpb.variable': error('An MCPB manifest uses a variable that its host does not fill in.'),
});
