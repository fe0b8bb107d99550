import { type CallOutcome, runCall } from '../../commands/call/index.ts';
import { parseInput, readEvalName } from '../../commands/call/request.ts';
import { renderJson } from '../../report/json.ts';
import { ProgressPrinter } from '../../report/progress.ts';
import { type ApiTrouble, TROUBLES } from '../../servers/exchange.ts';
import { CannotRun, EXIT } from '../../util/errors.ts';
import { isDirectory } from '../../util/files.ts';
import { safeToPrint } from '../../util/printable.ts';
import { redact, redactAll } from '../../util/secrets.ts';
import { type GateFlags, optionsFrom } from '../flags.ts';
import { print } from '../output.ts';

interface CallFlags {
  input?: string;
  save?: string;
  record?: true;
  api?: string;
  force?: true;
  json?: true;
}

export async function run(operands: string[], flags: CallFlags): Promise<number> {
  const { input, save, record, api, force, json, ...shared } = flags;
  const isOnlyFolder = operands.length === 1 && isDirectory(operands[0] ?? '');
  const [name, dir = '.'] = isOnlyFolder ? [undefined, ...operands] : operands;
  const options = optionsFrom('check', shared as GateFlags);
  refuseWrongUse(name, flags);
  if (save !== undefined && (options.command || options.build))
    throw new CannotRun(
      'A saved case must run with no flags. Put the command or the build in plugin-gate.yaml first: plugin-gate init --command does.',
    );

  const progress = new ProgressPrinter(process.stderr, options.logLevel);
  const request = {
    name,
    dir,
    save: save === undefined ? undefined : readEvalName(save),
    record,
    force,
    api: api as ApiTrouble | undefined,
    options,
    cwd: process.cwd(),
    progress,
  };
  const outcome = await runCall({ ...request, input: input === undefined ? undefined : parseInput(input) }).finally(
    () => progress.stop(),
  );
  await print(await render(outcome, json));
  return 'ok' in outcome && !outcome.ok ? EXIT.failed : EXIT.passed;
}

function refuseWrongUse(name: string | undefined, { input, save, record, api, force }: CallFlags): void {
  if (name === undefined && (input ?? save ?? record ?? api ?? force) !== undefined)
    throw new CannotRun('Name the function to call, as SERVER.FUNCTION. With no flags, plugin-gate call lists them.');
  if (api === undefined) return;
  if (!Object.hasOwn(TROUBLES, api))
    throw new CannotRun(`api must be one of ${Object.keys(TROUBLES).join(', ')}, not ${JSON.stringify(api)}.`);
  if (record || save !== undefined) throw new CannotRun('--api cannot go with --record or --save. Leave one out.');
}

async function render(outcome: CallOutcome, asJson = false): Promise<string> {
  const { CALL_SCHEMA, describeResult, describeSubjects } = await import('../../commands/call/result.ts');
  if (!asJson) {
    const text = 'result' in outcome ? describeResult(outcome.result) : describeSubjects(outcome.subjects);
    return safeToPrint(redact(`${text}\n`));
  }
  const content =
    'result' in outcome
      ? outcome.result
      : { functions: outcome.subjects.map(({ kind, name, definition }) => ({ ...definition, kind, name })) };
  return renderJson(redactAll({ schema: CALL_SCHEMA, ...content }));
}
