import type { Rules } from '../report/problem.ts';

export const rules = {
  'codex.path': {
    severity: 'error',
    summary: 'Codex ignores a path that does not start with `./`, or that leaves the plugin. A warning for an image.',
  },
  'codex.prompt': { severity: 'warning', summary: 'A starter prompt is past the third, or has over 128 characters.' },
  'codex.cwd': {
    severity: 'error',
    summary: "A Codex server names a file of the plugin, but has no `cwd` and so starts in the user's folder.",
  },
  'codex.variable': {
    severity: 'error',
    summary: 'A Codex server has a `${NAME}`, which Codex does not expand. A warning where the server may still start.',
  },
} as const satisfies Rules;
