import type { Problem } from '../../core/problem.ts';
import type { PackageReport, SkipCode } from '../../core/report.ts';
import { excerpt } from '../../util/text.ts';
import type { StageResult } from '../result.ts';

export type Shipped = Pick<PackageReport, 'name' | 'kind'>;

export function tested(shipped: Shipped, problems: Problem[]): StageResult {
  const isBroken = problems.some(
    ({ rule, severity }) => severity !== 'warning' && !['package.cwd', 'package.publish'].includes(rule),
  );
  return { problems, sections: { packages: [{ ...shipped, outcome: isBroken ? 'broken' : 'passed' }] } };
}

export function notTested(shipped: Shipped, code: SkipCode, why: string): StageResult {
  const reason = excerpt(why, 240);
  return {
    sections: { packages: [{ ...shipped, outcome: 'not-run', reason }] },
    skipped: [{ stage: 'package', code, reason: `${shipped.name} as users install it, since ${reason}` }],
  };
}
