import { defineRules, warning } from '../../core/rules.ts';

export const rules = defineRules('smoke', {
  'smoke.second-client': warning('An HTTP server that the gate started as a service refuses a second client.'),
});
