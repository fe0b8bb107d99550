import { defineRules, error, warning } from '../../../core/rules.ts';

export const rules = defineRules('lint', {
  'codex.path': error(
    'Codex ignores a path that does not start with `./`, or that leaves the plugin. A warning for an image.',
  ),
  'codex.hooks': error('A hooks file has a field or a value that Codex does not take, so it loads none of its hooks.'),
  'codex.prompt': warning('A starter prompt is past the third, or has over 128 characters.'),
  'codex.cwd': error("A Codex server names a file of the plugin, but has no `cwd` and so starts in the user's folder."),
  'codex.variable': error(
    'A Codex server has a `${NAME}`, which Codex does not expand. A warning where the server may still start.',
  ),
});
