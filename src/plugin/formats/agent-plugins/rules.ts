import type { Rules } from '../../../core/rules.ts';

export const rules = {
  'agent-plugins.version': {
    stage: 'lint',
    severity: 'error',
    summary:
      '`$schema` is not that of Agent Plugins 1.0.0, or differs between the two files. A warning for a later version.',
  },
  'agent-plugins.path': {
    stage: 'lint',
    severity: 'error',
    summary: "A server's `command` or `cwd` has a form that Agent Plugins forbids, or leaves the plugin.",
  },
  'agent-plugins.link': {
    stage: 'lint',
    severity: 'error',
    summary: 'A symbolic link leads out of the plugin. A warning unless a client has to load it.',
  },
  'agent-plugins.layout': {
    stage: 'lint',
    severity: 'warning',
    summary: 'Skills or servers are where no client looks. An error where `skills` is not a folder.',
  },
  'agent-plugins.url': {
    stage: 'lint',
    severity: 'error',
    summary: "A server's address is not HTTPS or loopback, or holds a user name or a fragment.",
  },
  'agent-plugins.variable': {
    stage: 'lint',
    severity: 'warning',
    summary: 'A `${NAME}` is one that Agent Plugins leaves as it is written.',
  },
} as const satisfies Rules;
