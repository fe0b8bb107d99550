import type { Problem } from '../core/problem.ts';
import { readText } from '../source/text.ts';
import { getOrMake } from '../util/memo.ts';

const COMMENT = /(?:#|\/\/|<!--)\s*plugin-gate-ignore:?\s+(.*)/;

/** Tells whether a comment on a problem's line, or alone on the line above it, names its rule. */
export function silencer(): (problem: Pick<Problem, 'rule' | 'at'>) => boolean {
  const files = new Map<string, string[]>();
  return ({ rule, at }) => {
    const lines = getOrMake(files, at.file, (file) => {
      const text = readText(file, [])?.text ?? '';
      return text.includes('plugin-gate-ignore') ? text.split(/\r\n?|\n/) : [];
    });
    const above = lines[at.line - 2]?.trimStart();
    const comments = [lines[at.line - 1], above?.search(COMMENT) === 0 ? above : undefined];
    return comments.some((line) =>
      COMMENT.exec(line ?? '')?.[1]
        ?.split(/[\s,]+/)
        .includes(rule),
    );
  };
}
