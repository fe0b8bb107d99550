import { type InitOptions, initialise } from '../../commands/init/index.ts';
import { ProgressPrinter } from '../../report/progress.ts';
import { EXIT } from '../../util/errors.ts';
import { safeToPrint } from '../../util/printable.ts';
import { redact } from '../../util/secrets.ts';
import { print } from '../output.ts';

export async function run(dir = '.', { action, cacheDir, command }: Partial<InitOptions> = {}): Promise<number> {
  const progress = new ProgressPrinter(process.stderr, undefined);
  const options = { action: action ?? 'OWNER/plugin-gate@v1', cacheDir, command };
  const said = await initialise(dir, options, process.cwd(), progress).finally(() => progress.stop());
  if (action === undefined && said.at(-1)?.startsWith('Wrote'))
    said.push('In the workflow, replace OWNER with the account that hosts plugin-gate.');
  await print(safeToPrint(redact(`${said.join('\n')}\n`)));
  return EXIT.passed;
}
