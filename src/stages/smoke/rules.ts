import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('smoke', {
  'smoke.origin': warning('On HTTP, a server serves a request that a foreign web page makes.'),
  'smoke.second-client': error(
    'On HTTP, a server fails one client because of another. A warning if it limits its clients on purpose.',
  ),
  'smoke.session': warning("On HTTP, a server's sessions do not follow the specification."),
});
