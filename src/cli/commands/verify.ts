import { verifyReport } from '../../commands/verify.ts';
import { EXIT } from '../../util/errors.ts';
import { safeToPrint } from '../../util/printable.ts';
import { print } from '../output.ts';

export async function run(report: string, dir = '.'): Promise<number> {
  const reasons = verifyReport(report, dir, process.cwd());
  const refusal = [
    `Not verified: ${report}`,
    ...reasons.map((reason) => `  ${reason}`),
    '  fix: run the whole gate on these files again, with --report',
  ];
  await print(
    safeToPrint(
      `${reasons.length > 0 ? refusal.join('\n') : `Verified: ${report} passed, is complete, and matches these files.`}\n`,
    ),
  );
  return reasons.length > 0 ? EXIT.failed : EXIT.passed;
}
