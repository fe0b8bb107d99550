import type { Rules } from '../report/problem.ts';

export const rules = {
  'registry.outdated': {
    severity: 'error',
    summary: 'A `server.json` has the snake_case fields that the MCP registry no longer takes.',
  },
  'registry.version': { severity: 'error', summary: 'A version in `server.json` is a range or `latest`.' },
  'registry.owner': {
    severity: 'error',
    summary: 'A package does not name its `server.json` (in `mcpName`, or its README), so the registry refuses it.',
  },
  'registry.refused': {
    severity: 'warning',
    summary:
      'A `server.json` fits its schema, but the official MCP registry refuses it, such as for a missing `$schema`.',
  },
  'package.version': {
    severity: 'warning',
    summary: "A `server.json` or MCPB manifest gives another version than the repository's package has.",
  },
  'mcpb.version': {
    severity: 'error',
    summary: 'An MCPB manifest has no known `manifest_version`, or uses something that came in a later one.',
  },
  'mcpb.variable': {
    severity: 'error',
    summary: 'An MCPB manifest uses a variable that its host does not fill in.',
  },
} as const satisfies Rules;
