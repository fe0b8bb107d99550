import type { Rules } from '../../core/rules.ts';

export const rules = {
  'hook.crash': {
    stage: 'hooks',
    severity: 'error',
    summary: 'A hook crashes on a sample event, or cannot find its own files or modules.',
  },
  'hook.output': {
    stage: 'hooks',
    severity: 'error',
    summary: 'A hook prints an answer that its host ignores, or gives a decision that its host does not know.',
  },
  'hook.loop': {
    stage: 'hooks',
    severity: 'error',
    summary: 'A stop hook blocks every time, so the agent can never stop.',
  },
  'hook.exit': {
    stage: 'hooks',
    severity: 'warning',
    summary: 'A hook fails with no sign of a crash, or on an event that the gate could only guess.',
  },
  'hook.slow': {
    stage: 'hooks',
    severity: 'warning',
    summary: 'A hook holds its host up for more than two seconds, or past its own timeout.',
  },
} as const satisfies Rules;
