import type { SourceProblem } from './problem.ts';
import type { SourceText } from './text.ts';

const TRACES: [pattern: RegExp, cause: string, fix: string][] = [
  [/(?<=^\s{0,20})```/, 'it is wrapped in a Markdown code fence', 'remove the lines of backticks'],
  [
    /(?<=^ {0,80}|^[ -]{0,80}"?[\w.-]{1,80}"?:|^ {0,80}-)\u00a0/m,
    'it has a no-break space where a space belongs',
    'replace it with a plain space',
  ],
];

/** What pasting from a page or a chat leaves behind. A parser's own words would not show it. */
export function pasteProblem(source: SourceText, start = 0, end = source.text.length): SourceProblem | undefined {
  const text = source.text.slice(start, end);
  for (const [pattern, cause, fix] of /[`\u00a0]/.test(text) ? TRACES : []) {
    const offset = text.search(pattern);
    if (offset >= 0)
      return {
        rule: 'file.syntax',
        at: source.placeAt(start + offset),
        message: `the file does not parse: ${cause}`,
        fix,
      };
  }
  return undefined;
}
