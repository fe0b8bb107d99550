import type { Rules } from '../../core/rules.ts';

export const rules = {
  'package.start': {
    stage: 'package',
    severity: 'error',
    summary: 'A server that starts from the repository does not start as users install it.',
  },
  'package.differs': {
    stage: 'package',
    severity: 'error',
    summary:
      'As users install it, a server lacks a function or an argument, or fails a call that works from the repository.',
  },
  'package.secret': {
    stage: 'package',
    severity: 'error',
    summary: 'The package would publish a `.env` file or a key that git does not track.',
  },
  'package.cwd': {
    stage: 'package',
    severity: 'warning',
    summary: 'An installed server does not start from a folder that is empty and cannot be written to.',
  },
  'package.publish': {
    stage: 'package',
    severity: 'warning',
    summary: 'A package with `workspace:` or `catalog:` ranges is published by `npm publish`, which leaves them in.',
  },
} as const satisfies Rules;
