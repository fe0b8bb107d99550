// The bundled files that a text links to, or names in backticks.
import { existsSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { Markdown } from '../../../source/frontmatter.ts';
import { blank, proseOf } from '../../../source/markdown.ts';
import { namesIn } from '../../../source/read.ts';
import { isDirectory } from '../../../util/files.ts';
import { listSome, nearest } from '../../../util/text.ts';
import type { Plugin } from '../../plugin.ts';

/** Only links that are plainly to a bundled file: a bare `report.md` may be one that the skill is to write. */
const LINK = /\]\(((?:\.\.?|references?|scripts|assets)\/[\p{L}\p{N}_./-]+\.[a-z]\w{0,4})(?:#[^\s)\]]*)?\)/gu;
/** A span of code that is a path, or a program and a path. Its groups are the variable that it starts from, and the rest. */
const NAMED =
  /(?<![!`])`(?:(?:python3?|node|bash|sh|uv run) )?"?(?:(?:\$\{(CLAUDE_PLUGIN_ROOT|CLAUDE_SKILL_DIR)\}|\{baseDir\})\/|(?:\.\/)?(?=(?:references?|scripts|assets)\/))([\w./-]{1,200}\.[a-z]\w{0,4})[`" ]/g;
/** A line with one of these speaks of a file that need not be there. */
const SUPPOSED = /\b(examples?|e\.g\.|such as|like|if|creates?|writes?|generates?|saves?|add|optional|would)\b|✅|❌/i;

const MOST_MISSING = 100;

type Exists = (path: string) => boolean;

/** An agent or a command has no folder of its own, so `onlyFromRoot` leaves its relative paths alone. */
export function checkLinks(markdown: Markdown, plugin: Plugin, wasBuilt?: Exists, onlyFromRoot = false): Problem[] {
  const exists = (path: string) => existsSync(path) || Boolean(wasBuilt?.(path));
  return [
    ...(onlyFromRoot ? [] : brokenLinks(markdown, plugin, exists)),
    ...missingNamed(markdown, plugin, exists, onlyFromRoot),
  ];
}

/** One finding for a text. */
function brokenLinks({ source, body }: Markdown, plugin: Plugin, exists: Exists): Problem[] {
  if (body.search(LINK) < 0) return [];
  const dir = dirname(source.file);
  const start = source.text.length - body.length;
  const withoutCode = proseOf(body).replace(/``[^`\n].*?``|`[^`\n]*`/g, blank);
  const dead = new Map<string, number>();
  for (const { 1: path = '', index } of withoutCode.matchAll(LINK)) {
    if (dead.size === MOST_MISSING) break;
    if (!dead.has(path) && ![dir, plugin.dir].some((base) => exists(join(base, path)))) dead.set(path, index);
  }
  const [first] = dead;
  if (!first) return [];
  const [path, index] = first;
  const found = { rule: 'skill.link', at: source.placeAt(start + index + 2) } as const;
  if (dead.size > 1) {
    const message = `the skill links to ${listSome([...dead.keys()], 4)}, which do not exist`;
    return [{ ...found, message, fix: 'add the files, or correct the links' }];
  }
  const near = nearest(basename(path), namesIn(dirname(join(dir, path))));
  const fix = `add the file, or ${near ? `change the link to ${posix.dirname(path)}/${near}` : 'correct the link'}`;
  return [{ ...found, message: `the skill links to ${path}, which does not exist`, fix }];
}

/** One finding for a text. A bare path counts only where the skill has that folder: else it may be the user's. */
function missingNamed({ source, body }: Markdown, plugin: Plugin, exists: Exists, onlyFromRoot: boolean): Problem[] {
  if (body.search(NAMED) < 0) return [];
  const dir = dirname(source.file);
  const prose = proseOf(body);
  const lineAt = (index: number) => prose.slice(prose.lastIndexOf('\n', index) + 1).split('\n', 1)[0] ?? '';
  const missing = [...prose.matchAll(NAMED)]
    .slice(0, 10 * MOST_MISSING)
    .filter(({ 0: span, 1: variable, 2: path = '', index }) => {
      const isOwn =
        span.includes('{') || path.startsWith('reference') || isDirectory(join(dir, path.split('/')[0] ?? ''));
      if (variable === 'CLAUDE_PLUGIN_ROOT' ? plugin.format === 'skills' : onlyFromRoot || !isOwn) return false;
      const bases = variable === 'CLAUDE_PLUGIN_ROOT' ? [plugin.dir] : [dir, plugin.dir, plugin.root];
      return !bases.some((base) => exists(join(base, path))) && !SUPPOSED.test(lineAt(index).replace(/`[^`]*`/g, ''));
    });
  const [first] = missing;
  if (!first) return [];
  const paths = [...new Set(missing.map(([, , path = '']) => path))];
  return [
    {
      rule: 'skill.link',
      at: source.placeAt(source.text.length - body.length + first.index + 1),
      message: `the text names ${listSome(paths, 4)}, which ${paths.length > 1 ? 'are' : 'is'} not in the ${first[1] === 'CLAUDE_PLUGIN_ROOT' ? 'plugin' : "skill's folder"}`,
      fix: 'add what is missing, or correct the path',
    },
  ];
}
