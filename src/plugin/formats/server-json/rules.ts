import { defineRules, error, warning } from '../../../core/rules.ts';

export const rules = defineRules('lint', {
  'registry.outdated': error('A `server.json` has the snake_case fields that the MCP registry no longer takes.'),
  'registry.version': error('A version in `server.json` is a range or `latest`.'),
  'registry.owner': error(
    'A package does not name its `server.json` (in `mcpName`, or its README), so the registry refuses it.',
  ),
  'registry.refused': warning(
    'A `server.json` fits its schema, but the official MCP registry refuses it, such as for a missing `$schema`.',
  ),
});
