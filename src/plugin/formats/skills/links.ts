import { existsSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { Markdown } from '../../../source/frontmatter.ts';
import { namesIn } from '../../../source/read.ts';
import { nearest } from '../../../util/text.ts';

/** Only links that are plainly to a bundled file: a bare `report.md` may be one that the skill is to write. */
const LINK = /\]\(((?:\.\.?|references?|scripts|assets)\/[\p{L}\p{N}_./-]+\.[a-z]\w{0,4})(?:#[^\s)\]]*)?\)/gu;
const CODE_BLOCK_MARK = /^[ \t>]*(?:(?:[-*+]|\d+\.) +)?(`{3,}|~{3,}(?!~))([^`]*)$/;

const MOST_MISSING = 100;

export function checkLinks(
  { source, body }: Markdown,
  pluginDir: string,
  wasBuilt?: (path: string) => boolean,
): Problem[] {
  if (body.search(LINK) < 0) return [];
  const dir = dirname(source.file);
  const start = source.text.length - body.length;
  const exists = (path: string) => existsSync(path) || wasBuilt?.(path);
  const seen = new Set<string>();
  return [...withoutCode(body).matchAll(LINK)].flatMap(({ 1: path = '', index }) => {
    if (seen.size === MOST_MISSING || seen.has(path) || [dir, pluginDir].some((base) => exists(join(base, path))))
      return [];
    seen.add(path);
    const near = nearest(basename(path), namesIn(dirname(join(dir, path))));
    return {
      rule: 'skill.link',
      at: source.placeAt(start + index + 2),
      message: `the skill links to ${path}, which does not exist`,
      fix: `add the file, or ${near ? `change the link to ${posix.dirname(path)}/${near}` : 'correct the link'}`,
    };
  });
}

/** Blanks out code and comments, where a link is only an example. No offset moves. */
function withoutCode(text: string): string {
  const blank = (part: string) => ' '.repeat(part.length);
  let openMark: string | undefined;
  return text
    .replace(/[^\r\n]+/g, (line) => {
      const [, mark, rest] = CODE_BLOCK_MARK.exec(line) ?? [];
      if (openMark === undefined && mark === undefined) return line.replace(/``[^`].*?``|`[^`]*`/g, blank);
      if (openMark === undefined) openMark = mark;
      else if (mark?.startsWith(openMark) && rest?.trim() === '') openMark = undefined;
      return blank(line);
    })
    .replace(/<!--.*?(-->|$)/gs, blank);
}
