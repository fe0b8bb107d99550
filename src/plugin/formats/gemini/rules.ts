import type { Rules } from '../../../core/rules.ts';

export const rules = {
  'gemini.command': {
    stage: 'lint',
    severity: 'error',
    summary: 'A Gemini CLI command has no `prompt` at the top of its file.',
  },
  'gemini.agent': {
    stage: 'lint',
    severity: 'error',
    summary: "Gemini CLI skips an agent, for its frontmatter or a tool's name. A warning where it is Claude Code's.",
  },
  'gemini.context': {
    stage: 'lint',
    severity: 'warning',
    summary: 'The file that `contextFileName` names does not exist.',
  },
  'gemini.relative-path': {
    stage: 'lint',
    severity: 'error',
    summary: "A server's program has a relative path, which Gemini CLI resolves against the user's project.",
  },
  'gemini.timeout': {
    stage: 'lint',
    severity: 'error',
    summary: "A hook's `timeout` is meant in seconds, and Gemini CLI counts milliseconds.",
  },
} as const satisfies Rules;
