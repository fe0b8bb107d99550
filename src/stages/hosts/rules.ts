import type { Rules } from '../../core/rules.ts';

export const rules = {
  'host.install': {
    stage: 'hosts',
    severity: 'error',
    summary: 'A real host refuses to install the plugin, or to turn it on.',
  },
  'host.missing': {
    stage: 'hosts',
    severity: 'error',
    summary:
      'A real host does not load a skill, an agent, a command, a hook, a server or a tool that the plugin declares.',
  },
  'host.complaint': {
    stage: 'hosts',
    severity: 'warning',
    summary: "A real host reports a problem with one of the plugin's files. An error where the host calls it one.",
  },
  'host.disagrees': {
    stage: 'hosts',
    severity: 'error',
    summary:
      "For a case of a `hook` eval, a real host decides differently from the gate's own run. A warning for a hook that fails only there.",
  },
} as const satisfies Rules;
