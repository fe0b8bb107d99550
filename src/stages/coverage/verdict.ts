// Reads only what a report holds, so that the branches of several runs can be joined and judged again.
import { resolve } from 'node:path';
import { POINT_NAMES } from '../../core/decisions.ts';
import type { Problem } from '../../core/problem.ts';
import type { BranchReport, CoverageReport, EvalReport } from '../../core/report.ts';
import { count, listSome, thousands } from '../../util/text.ts';
import type { Minimum } from './minimum.ts';

const MOST_NAMED = 6;

/** The percentage is rounded down, so that it never reads as a minimum that it misses. */
export function tallyBranches(branches: BranchReport[]): Pick<CoverageReport, 'percent' | 'reached' | 'total'> {
  const reached = branches.filter((branch) => branch.reached).length;
  const total = branches.length;
  return { percent: total === 0 ? null : Math.floor((reached * 10_000) / total) / 100, reached, total };
}

export const isBelow = ({ reached, total }: Pick<CoverageReport, 'reached' | 'total'>, minimum: number): boolean =>
  total > 0 && (reached * 100) / total < minimum;

export interface Judging {
  /** What the branches' paths start from. */
  root: string;
  minimum?: Minimum;
  /** What to do about cases that did not run to their end, which may reach more once they do. */
  unfinished?: string;
}

export function unfinishedCases(evals: EvalReport[] | null): string | undefined {
  const cases = (evals ?? []).flatMap((one) => one.cases).filter(({ status }) => status !== 'passed');
  return cases.length > 0 ? `fix the ${count(cases.length, 'case')} that did not pass` : undefined;
}

export function judgeBranches(branches: BranchReport[], { root, minimum, unfinished }: Judging): Problem[] {
  const unreached = branches.filter(({ reached }) => !reached);
  const adding = (cases: string) =>
    unfinished ? `${unfinished}; if that is not enough, add ${cases}` : `add ${cases}`;
  const problems = unreached.map(
    ({ kind, point, branch, file, line, column, needs }): Problem => ({
      rule: 'coverage.unreached',
      at: { file: resolve(root, file), line, column },
      message: `${POINT_NAMES[kind]} ${point}: no case reached "${branch}"`,
      fix: adding(needs),
    }),
  );
  const tally = tallyBranches(branches);
  if (!minimum || !isBelow(tally, minimum.percent)) return problems;

  const { percent, reached, total } = tally;
  const more =
    unreached.findIndex((_, index) => !isBelow({ reached: reached + index + 1, total }, minimum.percent)) + 1;
  const names = unreached.map(({ kind, point, branch }) => `${POINT_NAMES[kind]} ${point} (${branch})`);
  problems.push({
    rule: 'coverage.minimum',
    at: minimum.at,
    message: `coverage is ${percent}% (${thousands(reached)} of ${count(total, 'branch', 'branches')}), below the minimum of ${minimum.percent}%; no case reached ${listSome(names, MOST_NAMED)}`,
    fix: `${adding(more === 1 ? 'a case that reaches one more branch' : `cases that reach ${thousands(more)} more branches`)}, or lower the minimum`,
    detail: names.length > MOST_NAMED ? names.join('\n') : undefined,
  });
  return problems;
}
