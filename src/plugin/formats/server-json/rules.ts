import type { Rules } from '../../../core/rules.ts';

export const rules = {
  'registry.outdated': {
    stage: 'lint',
    severity: 'error',
    summary: 'A `server.json` has the snake_case fields that the MCP registry no longer takes.',
  },
  'registry.version': {
    stage: 'lint',
    severity: 'error',
    summary: 'A version in `server.json` is a range or `latest`.',
  },
  'registry.owner': {
    stage: 'lint',
    severity: 'error',
    summary: 'A package does not name its `server.json` (in `mcpName`, or its README), so the registry refuses it.',
  },
  'registry.refused': {
    stage: 'lint',
    severity: 'warning',
    summary:
      'A `server.json` fits its schema, but the official MCP registry refuses it, such as for a missing `$schema`.',
  },
} as const satisfies Rules;
