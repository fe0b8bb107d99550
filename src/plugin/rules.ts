import type { Rules } from '../core/rules.ts';

export const rules = {
  'eval.target': {
    stage: 'evals',
    severity: 'error',
    summary: 'An eval has no target, several, or one that the plugin lacks.',
  },
  'eval.status': {
    stage: 'evals',
    severity: 'error',
    summary: 'A case has `error_contains` but does not expect `status: failed`.',
  },
  'eval.foreign': {
    stage: 'evals',
    severity: 'warning',
    summary: "A file in `evals/` looks partly like an eval, but is treated as another tool's file.",
  },
  'file.unread': {
    stage: 'lint',
    severity: 'warning',
    summary: 'An eval, agent, flow or settings file is not read: it is misnamed, misplaced or not listed.',
  },
  'name.duplicate': { stage: 'lint', severity: 'error', summary: 'Two things of one kind have the same name.' },
  'rule.unknown': { stage: 'lint', severity: 'warning', summary: 'The settings name a rule that does not exist.' },
  'generated.foreign': {
    stage: 'listing',
    severity: 'warning',
    summary: 'A file that `test` writes was written by another program or a newer version, and is left alone.',
  },
} as const satisfies Rules;
