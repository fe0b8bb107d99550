import { defineRules, error, warning } from '../../core/rules.ts';

export const rules = defineRules('hosts', {
  'host.install': error('A real host refuses to install the plugin, or to turn it on.'),
  'host.missing': error(
    'A real host does not load a skill, an agent, a command, a hook, a server or a tool that the plugin declares.',
  ),
  'host.complaint': warning(
    "A real host reports a problem with one of the plugin's files. An error where the host calls it one.",
  ),
  'host.disagrees': error(
    "For a case of a `hook` eval, a real host decides differently from the gate's own run. A warning for a hook that fails only there.",
  ),
});
