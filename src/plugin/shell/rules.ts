import type { Rules } from '../../core/rules.ts';

export const rules = {
  'hook.script-missing': {
    stage: 'lint',
    severity: 'error',
    summary: 'A hook or an inline command runs a file that the plugin does not have.',
  },
  'hook.not-executable': {
    stage: 'lint',
    severity: 'error',
    summary: 'A hook or an inline command runs a script directly, and the script is not executable.',
  },
  'hook.crlf': {
    stage: 'lint',
    severity: 'error',
    summary: 'The script of a hook or an inline command has CRLF line ends, which fail on macOS and Linux.',
  },
  'hook.relative-path': {
    stage: 'lint',
    severity: 'error',
    summary: "A hook or an inline command names a script of the plugin by a path that leads into the user's project.",
  },
  'script.syntax': {
    stage: 'lint',
    severity: 'error',
    summary: 'A script or a line of shell does not parse. A warning where a skill only tells the model to run it.',
  },
} as const satisfies Rules;
