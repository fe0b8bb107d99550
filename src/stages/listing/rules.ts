import type { Rules } from '../../core/rules.ts';

export const rules = {
  'tools.budget': {
    stage: 'listing',
    severity: 'error',
    summary:
      "A plugin's or an agent's tool definitions pass their token budget. A warning where nothing set the budget and the format is not oz0.",
  },
  'tools.empty': {
    stage: 'listing',
    severity: 'warning',
    summary: 'A server lists no tools, so there was nothing to measure.',
  },
  'listing.stale': {
    stage: 'listing',
    severity: 'warning',
    summary: 'The committed `tools.listing.json` differs from what the servers list.',
  },
} as const satisfies Rules;
