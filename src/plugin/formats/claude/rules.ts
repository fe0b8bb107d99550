import type { Rules } from '../../../core/rules.ts';

export const rules = {
  'claude.name': {
    stage: 'lint',
    severity: 'error',
    summary:
      'Claude Code refuses or reserves the name of a plugin or marketplace; a warning where it is only not kebab-case.',
  },
  'claude.path': {
    stage: 'lint',
    severity: 'error',
    summary:
      'A path in a Claude manifest does not start with `./`, leaves its folder, or leads to the wrong kind of thing.',
  },
  'claude.encoding': {
    stage: 'lint',
    severity: 'error',
    summary: 'A file is saved as UTF-16, or with a byte order mark where Claude Code takes none.',
  },
  'claude.agent-description': {
    stage: 'lint',
    severity: 'warning',
    summary: "A Claude plugin's agent has no description.",
  },
  'claude.agent-field': {
    stage: 'lint',
    severity: 'warning',
    summary: "An agent sets a field that Claude Code ignores in a plugin's agents.",
  },
  'claude.server-type': {
    stage: 'lint',
    severity: 'error',
    summary: "A Claude plugin's server has a `url` but no `type`.",
  },
  'claude.relative-path': {
    stage: 'lint',
    severity: 'error',
    summary: "A server's program has a relative path, which Claude Code resolves against the user's project.",
  },
  'claude.user-config': {
    stage: 'lint',
    severity: 'error',
    summary: 'A server uses an option that `userConfig` does not declare.',
  },
  'marketplace.conflict': {
    stage: 'lint',
    severity: 'error',
    summary: 'An entry with `strict: false` declares components for a plugin that has its own manifest.',
  },
  'marketplace.version': {
    stage: 'lint',
    severity: 'warning',
    summary: "An entry's version differs from the one in its plugin's manifest.",
  },
  'marketplace.unlisted': {
    stage: 'lint',
    severity: 'warning',
    summary: 'A plugin lies beside those of a marketplace, which does not list it.',
  },
  'claude.empty-url': {
    stage: 'lint',
    severity: 'warning',
    summary: "A server's `url` is empty, so Claude Code shows it as failed.",
  },
  'hook.event': {
    stage: 'lint',
    severity: 'error',
    summary: 'A hook waits for an event that its host does not have; a warning where it resembles none.',
  },
  'hook.duplicate-file': {
    stage: 'lint',
    severity: 'warning',
    summary: 'A Claude manifest names `hooks/hooks.json`, which is loaded anyway.',
  },
  'hook.user-config': {
    stage: 'lint',
    severity: 'error',
    summary: "A hook's shell command holds a `user_config` reference, which Claude Code refuses.",
  },
} as const satisfies Rules;
