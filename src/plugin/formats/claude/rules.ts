import { defineRules, error, warning } from '../../../core/rules.ts';

export const rules = defineRules('lint', {
  'claude.name': error(
    'Claude Code refuses or reserves the name of a plugin or marketplace; a warning where it is only not kebab-case.',
  ),
  'claude.path': error(
    'A path in a Claude manifest does not start with `./`, leaves its folder, or leads to the wrong kind of thing.',
  ),
  'claude.encoding': error('A file is saved as UTF-16, or with a byte order mark where Claude Code takes none.'),
  'claude.agent-description': warning("A Claude plugin's agent has no description."),
  'claude.agent-field': warning("An agent sets a field that Claude Code ignores in a plugin's agents."),
  'claude.server-type': error("A Claude plugin's server has a `url` but no `type`."),
  'claude.relative-path': error(
    "A server's program has a relative path, which Claude Code resolves against the user's project.",
  ),
  'claude.user-config': error('A server uses an option that `userConfig` does not declare.'),
  'marketplace.conflict': error(
    'An entry with `strict: false` declares components for a plugin that has its own manifest.',
  ),
  'marketplace.version': warning("An entry's version differs from the one in its plugin's manifest."),
  'marketplace.unlisted': warning('A plugin lies beside those of a marketplace, which does not list it.'),
  'claude.empty-url': warning("A server's `url` is empty, so Claude Code shows it as failed."),
  'hook.event': error('A hook waits for an event that its host does not have; a warning where it resembles none.'),
  'hook.duplicate-file': warning('A Claude manifest names `hooks/hooks.json`, which is loaded anyway.'),
  'hook.user-config': error("A hook's shell command holds a `user_config` reference, which Claude Code refuses."),
});
