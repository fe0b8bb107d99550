import { defineRules, error, warning } from '../../../core/rules.ts';

export const rules = defineRules('lint', {
  'agent-plugins.version': error(
    '`$schema` is not that of Agent Plugins 1.0.0, or differs between the two files. A warning for a later version.',
  ),
  'agent-plugins.path': error(
    "A server's `command` or `cwd` has a form that Agent Plugins forbids, or leaves the plugin.",
  ),
  'agent-plugins.link': error('A symbolic link leads out of the plugin. A warning unless a client has to load it.'),
  'agent-plugins.layout': warning(
    'Skills or servers are where no client looks. An error where `skills` is not a folder.',
  ),
  'agent-plugins.url': error("A server's address is not HTTPS or loopback, or holds a user name or a fragment."),
  'agent-plugins.variable': warning('A `${NAME}` is one that Agent Plugins leaves as it is written.'),
});
