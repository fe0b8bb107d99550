import type { Rules } from '../report/problem.ts';

export const rules = {
  'trace.unreadable': { severity: 'error', summary: 'A recorded session is missing, empty, or in no known format.' },
  'trace.partial': {
    severity: 'warning',
    summary: 'Some lines of a recorded session could not be read, so calls may be missing.',
  },
} as const satisfies Rules;
