import { initialise } from '../../gate/init.ts';
import { inert } from '../../report/inert.ts';
import { ProgressPrinter } from '../../report/progress.ts';
import { EXIT } from '../../support/errors.ts';
import { redact } from '../../support/secrets.ts';
import { print } from '../output.ts';

export async function run(dir = '.', { action }: { action?: string } = {}): Promise<number> {
  const progress = new ProgressPrinter(process.stderr, undefined);
  const said = await initialise(dir, action ?? 'OWNER/plugin-gate@v1', process.cwd(), progress).finally(() =>
    progress.stop(),
  );
  if (action === undefined && said.at(-1)?.startsWith('Wrote'))
    said.push('In the workflow, replace OWNER with the account that hosts plugin-gate.');
  await print(inert(redact(`${said.join('\n')}\n`)));
  return EXIT.passed;
}
