// The shell commands in a skill or a command that Claude Code runs before the model sees the text.
import type { Place } from '../../core/problem.ts';
import type { Markdown } from '../../source/frontmatter.ts';
import { codeBlocksIn } from '../../source/markdown.ts';

export interface InlineCommand {
  line: string;
  at: Place;
  /** It stands where a reader would take it for an example. Claude Code runs it all the same. */
  isShown: boolean;
}

export function inlineCommands({ source, body, frontmatter }: Markdown): InlineCommand[] {
  if (!/!`|```!/.test(body) || frontmatter?.at('shell').text === 'powershell') return [];
  const start = source.text.length - body.length;
  // Claude Code looks past a span of code, unless that follows a ! or another backtick.
  const masked = body.replace(/`[^`\n]+`/g, (span, index) =>
    ['!', '`'].includes(body[index - 1] ?? '') ? span : `\`${' '.repeat(span.length - 2)}\``,
  );
  const found = [
    ...masked.matchAll(/(?<=^|\s)!`([^`]+)`/gm),
    ...body.matchAll(/```!([^`]*(?:`(?!``)[^`]*){0,200})```/g),
  ];
  const blocks = codeBlocksIn(body).filter(({ language }) => language !== '!');
  return found
    .sort((a, b) => a.index - b.index)
    .map(({ 1: line = '', index }) => ({
      line: line.trim(),
      at: source.placeAt(start + index),
      isShown:
        blocks.some((block) => block.start < index && index < block.end) || /``\s$/.test(body.slice(index - 3, index)),
    }));
}
