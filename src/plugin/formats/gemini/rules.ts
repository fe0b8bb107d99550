import { defineRules, error, warning } from '../../../core/rules.ts';

export const rules = defineRules('lint', {
  'gemini.command': error('A Gemini CLI command has no `prompt` at the top of its file.'),
  'gemini.agent': error(
    "Gemini CLI skips an agent, for its frontmatter or a tool's name. A warning where it is Claude Code's.",
  ),
  'gemini.context': warning('The file that `contextFileName` names does not exist, or lies outside the extension.'),
  'gemini.relative-path': error(
    "A server's program has a relative path, which Gemini CLI resolves against the user's project.",
  ),
  'gemini.timeout': error("A hook's `timeout` is meant in seconds, and Gemini CLI counts milliseconds."),
});
