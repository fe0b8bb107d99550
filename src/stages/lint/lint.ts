import type { Problem } from '../../core/problem.ts';
import type { Check, LintSubject } from '../../plugin/check.ts';
import { checks } from './checks.generated.ts';

export async function lint(subject: LintSubject): Promise<Problem[]> {
  return (await Promise.all((checks as Check[]).map((check) => check(subject)))).flat();
}
