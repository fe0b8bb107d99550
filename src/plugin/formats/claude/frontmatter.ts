import type { Problem } from '../../../core/problem.ts';
import { type Markdown, parseMarkdown } from '../../../source/frontmatter.ts';
import type { SourceProblem } from '../../../source/problem.ts';
import { SourceText } from '../../../source/text.ts';

/** A top-level value, not yet in quotes, that holds one of YAML's own signs. */
const NEEDS_QUOTES = /^([A-Za-z_-]+:[ \t]+)(?![ \t]|".*"[ \t]*$|'.*'[ \t]*$)(?=.*(?:[{}[\]*&#!|>%@`]|: ))(.+)$/gm;

/**
 * Parses frontmatter as Claude Code does: where the YAML is not valid, it quotes such values and tries again.
 * What parses only then is a warning, and its fields are not to be edited, since their offsets are the retry's.
 */
export function parseAsClaude(source: SourceText, problems: Problem[]): Markdown {
  const found: Problem[] = [];
  const strict = parseMarkdown(source, found);
  const [first] = found;
  if (!first) return strict;
  const repaired = source.text
    .replace(NEEDS_QUOTES, (_, key: string, value: string) => key + JSON.stringify(value.trimEnd()))
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
  const remaining: SourceProblem[] = [];
  const { frontmatter } = parseMarkdown(new SourceText(source.file, repaired), remaining);
  if (!remaining.every(({ isRepeatedKey }) => isRepeatedKey)) {
    problems.push(...found);
    return strict;
  }
  const message = `${first.message}. Claude Code accepts this, but other readers drop every field`;
  problems.push({ ...first, ...quoting(source, first), message, severity: 'warning' });
  return { ...strict, frontmatter };
}

function quoting(source: SourceText, { at }: Problem): Partial<Problem> {
  const match = [...source.text.matchAll(NEEDS_QUOTES)].find(({ index }) => source.placeAt(index).line === at.line);
  if (!match || at.column === 1) return {};
  const [, key = '', written = ''] = match;
  const start = match.index + key.length;
  const value = written.trimEnd();
  return {
    fix: `put the value of ${key.trim().slice(0, -1)} in quotes`,
    edit: { kind: 'text', source, start, end: start + value.length, text: JSON.stringify(value) },
  };
}
