// The places in a plugin's own code that a change has touched.
import { structuredPatch } from 'diff';
import type { FileLines, LinesReport } from '../../core/report.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { isServerSource } from '../../plugin/sources.ts';
import { readIfExists, relativePath } from '../../util/files.ts';
import type { BaseCommit } from '../context.ts';

const MOST_FILES = 200;
const MOST_EDITS = 5000;
const NO_CODE = /^\s*($|\/[/*]|\*[ /]|\*$|#)/;

/** Lines that changed together. */
export interface Edit {
  /** From the repository's root. */
  file: string;
  /** Today's lines. Where lines were only removed, there are none. */
  lines: number[];
  /** The first of those, or the line before the removed ones. */
  start: number;
}

/** An edit of comments or indentation alone is none. */
export async function listEdits(plugin: Plugin, base: BaseCommit): Promise<Edit[]> {
  const edits: Edit[] = [];
  const files = base.listChanges(plugin).filter((path) => isServerSource(plugin.dir, path));
  for (const path of files.slice(0, MOST_FILES)) {
    const before = await base.readFile(path).catch(() => '');
    edits.push(...findEdits(relativePath(plugin.root, path), before, readIfExists(path) ?? ''));
  }
  return edits;
}

export function findEdits(file: string, before: string, after: string): Edit[] {
  const options = {
    context: 0,
    ignoreWhitespace: !file.endsWith('.py'),
    stripTrailingCr: true,
    maxEditLength: MOST_EDITS,
  };
  const hunks = structuredPatch('', '', before, after, '', '', options)?.hunks ?? [];
  return hunks.flatMap(({ newStart, lines: marked }) => {
    const hasCode = (line: string) => /^[+-]/.test(line) && !NO_CODE.test(line.slice(1));
    const lines = marked
      .filter((line) => line.startsWith('+'))
      .flatMap((line, index) => (hasCode(line) ? newStart + index : []));
    return marked.some(hasCode) ? { file, lines, start: lines[0] ?? Math.max(1, newStart - 1) } : [];
  });
}

/** Undefined where no changed line is in a file whose lines are known. */
export function countChangedLines(edits: Edit[], files: FileLines[]): LinesReport['changed'] {
  const changed = files.flatMap(({ file, lines, reached }) => {
    const edited = new Set(edits.flatMap((edit) => (edit.file === file ? edit.lines : [])));
    const ran = new Set(reached);
    return lines.filter((line) => edited.has(line)).map((line) => ({ file, line, isReached: ran.has(line) }));
  });
  const missed = changed.filter(({ isReached }) => !isReached).map(({ file, line }) => ({ file, line }));
  return changed.length > 0 ? { reached: changed.length - missed.length, total: changed.length, missed } : undefined;
}

/** The first line of the edit that ran. For an edit with no code of its own, the code before it counts. */
export function findReachedLine({ file, lines, start }: Edit, files: FileLines[]): number | undefined {
  const known = files.find((each) => each.file === file);
  const own = lines.filter((line) => known?.lines.includes(line));
  if (own.length > 0) return own.find((line) => known?.reached.includes(line));
  return known?.reached.includes(known.lines.findLast((line) => line <= start) ?? 0) ? start : undefined;
}
