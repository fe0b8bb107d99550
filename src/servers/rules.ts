import type { Rules } from '../core/rules.ts';

export const rules = {
  'drill.fake': {
    stage: 'drill',
    severity: 'error',
    summary: 'The fake of `tests/drill.yaml` did not start, reset or count.',
  },
  'service.start': {
    stage: 'servers',
    severity: 'error',
    summary: 'A service could not be started, or did not listen on its port.',
  },
  'service.ended': { stage: 'servers', severity: 'error', summary: 'A service ended while the servers needed it.' },
  'server.start': {
    stage: 'servers',
    severity: 'error',
    summary: 'A server could not be started or reached, or ended before it listed its tools.',
  },
  'server.stdout': {
    stage: 'servers',
    severity: 'error',
    summary: 'A stdio server printed something on stdout that is not an MCP message.',
  },
  'server.timeout': { stage: 'servers', severity: 'error', summary: 'A server did not answer in time.' },
  'server.crash': { stage: 'servers', severity: 'error', summary: 'A server ended in the middle of a call.' },
  'server.protocol': {
    stage: 'servers',
    severity: 'error',
    summary: 'A server answered with something that MCP does not allow.',
  },
  'server.capability': {
    stage: 'servers',
    severity: 'warning',
    summary: 'A server declares prompts or resources and does not list them, or has some and does not declare them.',
  },
  'server.exit': {
    stage: 'servers',
    severity: 'warning',
    summary: 'A stdio server crashes when its stdin closes, which is how every session ends.',
  },
  'server.lingers': {
    stage: 'servers',
    severity: 'warning',
    summary: 'A stdio server keeps running after its stdin has closed.',
  },
  'server.unsupported': {
    stage: 'servers',
    severity: 'warning',
    summary: 'A call needed roots, elicitation or sampling, which the gate does not offer.',
  },
  'server.cursor': {
    stage: 'servers',
    severity: 'error',
    summary: '`tools/list` has more pages than the official client reads, or they never end.',
  },
  'server.oversized': {
    stage: 'servers',
    severity: 'error',
    summary: 'One message of a server, or its list of functions, is over a limit.',
  },
  'server.skipped': {
    stage: 'servers',
    severity: 'warning',
    summary: 'A server was not started. An error when a limit depends on it.',
  },
  'server.guessed': {
    stage: 'servers',
    severity: 'warning',
    summary: 'A server started only with arguments or variables that the gate guessed.',
  },
  'server.variable': {
    stage: 'servers',
    severity: 'warning',
    summary: "`env` names one of the runner's own variables, which are never passed on.",
  },
} as const satisfies Rules;
