import { defineRules, warning } from '../../core/rules.ts';

export const rules = defineRules('probe', {
  'probe.amplification': warning(
    "A function's answer grows tenfold with its input or with each call, and does more than repeat that input. An error above `max_amplification`.",
  ),
  'probe.oversized': warning('A function gave an answer of more than 25,000 tokens.'),
  'probe.unmeasured': warning(
    'A server broke during the probe, or `max_amplification` is set and functions could not be measured.',
  ),
});
