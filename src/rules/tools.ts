import type { Rules } from '../report/problem.ts';

export const rules = {
  'tools.budget': {
    severity: 'error',
    summary:
      "A plugin's or an agent's tool definitions pass their token budget. A warning where nothing set the budget and the format is not oz0.",
  },
  'tools.empty': { severity: 'warning', summary: 'A server lists no tools, so there was nothing to measure.' },
  'listing.stale': {
    severity: 'warning',
    summary: 'The committed `tools.listing.json` differs from what the servers list.',
  },
  'generated.foreign': {
    severity: 'warning',
    summary: 'A file that `test` writes was written by another program or a newer version, and is left alone.',
  },
} as const satisfies Rules;
