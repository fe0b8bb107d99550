import type { Rules } from '../../core/rules.ts';

export const rules = {
  'smoke.crash': {
    stage: 'smoke',
    severity: 'error',
    summary: 'A call ends the server. A warning where the cause is the missing network or a missing program.',
  },
  'smoke.unknown': {
    stage: 'smoke',
    severity: 'error',
    summary: 'A server lists a function or a prompt, and says that it is unknown when it is called.',
  },
  'smoke.throws': {
    stage: 'smoke',
    severity: 'error',
    summary: 'Every valid call of a function ends in a programming error, such as an undefined name.',
  },
  'smoke.suspect': {
    stage: 'smoke',
    severity: 'warning',
    summary: 'Every valid call ends in what looks like a programming error, but made-up data could be the cause.',
  },
  'smoke.timeout': { stage: 'smoke', severity: 'warning', summary: 'A call got no answer in time.' },
  'smoke.oversized': {
    stage: 'smoke',
    severity: 'warning',
    summary: "An answer, to a made-up call or to an eval's, has more than 25,000 tokens.",
  },
  'smoke.lost': {
    stage: 'smoke',
    severity: 'warning',
    summary:
      'The model does not see an answer: it has no `content`, or its `structuredContent` lacks what its text says.',
  },
  'smoke.second-client': {
    stage: 'smoke',
    severity: 'warning',
    summary: 'An HTTP server that the gate started as a service refuses a second client.',
  },
} as const satisfies Rules;
