import type { Rules } from '../report/problem.ts';

export const rules = {
  'server.install': { severity: 'error', summary: "A server's dependencies could not be installed." },
  'server.build': { severity: 'error', summary: 'The build failed, or did not make the entry file.' },
  'server.start': {
    severity: 'error',
    summary: 'A server could not be started or reached, or ended before it listed its tools.',
  },
  'server.stdout': {
    severity: 'error',
    summary: 'A stdio server printed something on stdout that is not an MCP message.',
  },
  'server.timeout': { severity: 'error', summary: 'A server did not answer in time.' },
  'server.crash': { severity: 'error', summary: 'A server ended in the middle of a call.' },
  'server.protocol': { severity: 'error', summary: 'A server answered with something that MCP does not allow.' },
  'server.cursor': { severity: 'error', summary: 'The pages of `tools/list` never end.' },
  'server.oversized': {
    severity: 'error',
    summary: 'One message of a server, or its list of functions, is over a limit.',
  },
  'server.skipped': { severity: 'warning', summary: 'A server was not started. An error when a limit depends on it.' },
  'server.variable': {
    severity: 'warning',
    summary: "`env` names one of the runner's own variables, which are never passed on.",
  },
} as const satisfies Rules;
