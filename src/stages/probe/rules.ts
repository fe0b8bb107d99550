import type { Rules } from '../../core/rules.ts';

export const rules = {
  'probe.amplification': {
    stage: 'probe',
    severity: 'warning',
    summary: "A function's answer grows tenfold with its input or with each call. An error above `max_amplification`.",
  },
  'probe.oversized': {
    stage: 'probe',
    severity: 'warning',
    summary: 'A function gave an answer of more than 25,000 tokens.',
  },
  'probe.unmeasured': {
    stage: 'probe',
    severity: 'warning',
    summary: 'A server broke during the probe, or `max_amplification` is set and functions could not be measured.',
  },
} as const satisfies Rules;
