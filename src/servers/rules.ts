import { defineRules, error, warning } from '../core/rules.ts';

export const rules = {
  ...defineRules('drill', {
    'drill.fake': error('The fake of `tests/drill.yaml` did not start, reset or count.'),
  }),
  ...defineRules('servers', {
    'service.start': error('A service could not be started, or did not listen on its port.'),
    'service.ended': error('A service ended while the servers needed it.'),
    'server.start': error('A server could not be started or reached, or ended before it listed its tools.'),
    'server.stdout': error('A stdio server printed something on stdout that is not an MCP message.'),
    'server.timeout': error('A server did not answer in time.'),
    'server.crash': error('A server ended in the middle of a call.'),
    'server.protocol': error('A server answered with something that MCP does not allow.'),
    'server.capability': warning(
      'A server declares prompts or resources and does not list them, or has some and does not declare them.',
    ),
    'server.era': warning('A server speaks one protocol era, in a way that shuts out a host that uses the other.'),
    'server.exit': warning('A stdio server crashes when its stdin closes, which is how every session ends.'),
    'server.lingers': warning('A stdio server keeps running after its stdin has closed.'),
    'server.unsupported': warning('A call needed roots, elicitation or sampling, which the gate does not offer.'),
    'server.cursor': error('`tools/list` has more pages than the official client reads, or they never end.'),
    'server.oversized': error('One message of a server, or its list of functions, is over a limit.'),
    'server.skipped': warning('A server was not started. An error when a limit depends on it.'),
    'server.guessed': warning('A server started only with arguments or variables that the gate guessed.'),
    'server.variable': warning("`env` names one of the runner's own variables, which are never passed on."),
  }),
};
