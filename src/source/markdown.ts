// Where a Markdown text has code. Offsets are the text's own.

const CODE_BLOCK_MARK = /^[ \t>]*(?:(?:[-*+]|\d+\.) +)?(`{3,}|~{3,}(?!~))([^`]*)$/;

export interface CodeBlock {
  start: number;
  end: number;
  language: string;
}

/** Fenced blocks, with their fences. One that is never closed runs to the end. */
export function codeBlocksIn(text: string): CodeBlock[] {
  const blocks: CodeBlock[] = [];
  let open: { mark: string; block: CodeBlock } | undefined;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const [, mark, rest = ''] = CODE_BLOCK_MARK.exec(line) ?? [];
    if (mark === undefined) continue;
    if (!open) {
      open = { mark, block: { start: index, end: text.length, language: rest.trim() } };
      blocks.push(open.block);
    } else if (mark.startsWith(open.mark) && rest.trim() === '') {
      open.block.end = index + line.length;
      open = undefined;
    }
  }
  return blocks;
}

export const blank = (part: string): string => part.replace(/[^\r\n]/g, ' ');

/** With spaces in place of its blocks of code and its comments. */
export function proseOf(text: string): string {
  let prose = '';
  for (const { start, end } of codeBlocksIn(text))
    prose += text.slice(prose.length, start) + blank(text.slice(start, end));
  return (prose + text.slice(prose.length)).replace(/<!--.*?(-->|$)/gs, blank);
}
