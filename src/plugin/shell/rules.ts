import { defineRules, error } from '../../core/rules.ts';

export const rules = defineRules('lint', {
  'hook.script-missing': error('A hook or an inline command runs a file that the plugin does not have.'),
  'hook.not-executable': error('A hook or an inline command runs a script directly, and the script is not executable.'),
  'hook.crlf': error('The script of a hook or an inline command has CRLF line ends, which fail on macOS and Linux.'),
  'hook.relative-path': error(
    "A hook or an inline command names a script of the plugin by a path that leads into the user's project.",
  ),
  'script.syntax': error(
    'A script or a line of shell does not parse. A warning where a skill only tells the model to run it.',
  ),
});
