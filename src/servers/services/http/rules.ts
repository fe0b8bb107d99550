import { defineRules, error, warning } from '../../../core/rules.ts';

export const rules = defineRules('evals', {
  'http.unrecorded': error(
    'A server sent an upstream a request that has no recorded answer. A warning while the server starts.',
  ),
  'http.unused': warning('A recording holds a request that the server no longer sends.'),
  'http.upstream': error('An upstream could not be asked while recording.'),
  'http.oversized': error('A body, or all that one case sent and got, is too large to record.'),
});
