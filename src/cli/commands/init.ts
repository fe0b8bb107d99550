import { initialise } from '../../commands/init.ts';
import { ProgressPrinter } from '../../report/progress.ts';
import { EXIT } from '../../util/errors.ts';
import { safeToPrint } from '../../util/printable.ts';
import { redact } from '../../util/secrets.ts';
import { print } from '../output.ts';

export async function run(dir = '.', { action }: { action?: string } = {}): Promise<number> {
  const progress = new ProgressPrinter(process.stderr, undefined);
  const said = await initialise(dir, action ?? 'OWNER/plugin-gate@v1', process.cwd(), progress).finally(() =>
    progress.stop(),
  );
  if (action === undefined && said.at(-1)?.startsWith('Wrote'))
    said.push('In the workflow, replace OWNER with the account that hosts plugin-gate.');
  await print(safeToPrint(redact(`${said.join('\n')}\n`)));
  return EXIT.passed;
}
