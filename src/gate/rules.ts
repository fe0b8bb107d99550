import type { Rules } from '../core/rules.ts';

export const rules = {
  'run.incomplete': {
    stage: 'verdict',
    severity: 'error',
    summary:
      "None of a server's functions or of the hooks ran. A warning for a smaller gap, or where the machine or a fork is the cause.",
  },
  'uses.missing': {
    stage: 'lint',
    severity: 'error',
    summary: 'A plugin under `uses` could not be had. A warning in `lint`.',
  },
  'release.tag': {
    stage: 'release',
    severity: 'error',
    summary: "Under `release`, there is no tag, or it is not the plugin's version.",
  },
  'release.uncommitted': {
    stage: 'release',
    severity: 'error',
    summary: 'Under `release`, a file that the verdict depends on is not as the tagged commit has it.',
  },
  'release.loosened': {
    stage: 'release',
    severity: 'error',
    summary: "Under `release`, a plugin passes only because an option loosened a limit of the plugin's own.",
  },
} as const satisfies Rules;
