import { verifyReport } from '../../gate/verify.ts';
import { inert } from '../../report/inert.ts';
import { EXIT } from '../../support/errors.ts';
import { print } from '../output.ts';

export async function run(report: string, dir = '.'): Promise<number> {
  const reasons = verifyReport(report, dir, process.cwd());
  const refusal = [
    `Not verified: ${report}`,
    ...reasons.map((reason) => `  ${reason}`),
    '  fix: run the whole gate on these files again, with --report',
  ];
  await print(
    inert(
      `${reasons.length > 0 ? refusal.join('\n') : `Verified: ${report} is a passing, complete report of exactly these files.`}\n`,
    ),
  );
  return reasons.length > 0 ? EXIT.failed : EXIT.passed;
}
