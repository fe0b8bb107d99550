import { tooLarge } from './limits.ts';
import type { SourceNode } from './node.ts';
import type { ProblemList } from './problem.ts';
import type { SourceText } from './text.ts';
import { parseYaml } from './yaml.ts';

const LONGEST = 128 * 1024;

export interface Markdown {
  source: SourceText;
  /** Whether the file opens with a `---` block. */
  hasFrontmatter: boolean;
  /** Missing where there is no block, or it does not parse. */
  frontmatter?: SourceNode;
  body: string;
}

export function parseMarkdown(source: SourceText, problems: ProblemList): Markdown {
  const { text } = source;
  const opening = /^---[ \t]*(\r\n?|\n)/.exec(text);
  if (!opening) return { source, hasFrontmatter: false, body: text };
  const start = opening[0].length;
  const closing = /^---[ \t]*$/m.exec(text.slice(start));
  if (!closing || closing.index > LONGEST) {
    const at = source.placeAt(0);
    problems.push(
      closing
        ? tooLarge(at, 'the frontmatter is larger than the limit of 128 KiB', 'move most of it below its closing ---')
        : { rule: 'file.syntax', at, message: 'the frontmatter is never closed', fix: 'end it with a line of ---' },
    );
    return { source, hasFrontmatter: true, body: text };
  }
  const end = start + closing.index;
  return {
    source,
    hasFrontmatter: true,
    frontmatter: parseYaml(source, problems, start, end),
    body: text.slice(end + closing[0].length),
  };
}
