import type { Rules } from '../../core/rules.ts';

export const rules = {
  'server.exit': {
    stage: 'servers',
    severity: 'warning',
    summary: 'A stdio server crashes when its stdin closes, which is how every session ends.',
  },
} as const satisfies Rules;
