import { Command, CommanderError } from 'commander';
import { VERSION } from '../core/version.generated.ts';
import { EXIT, explain } from '../util/errors.ts';
import { safeToPrint } from '../util/printable.ts';
import { addCallFlags, addGateFlags, addReporterFlags } from './flags.ts';
import { printError } from './output.ts';

const EXIT_CODES = '\nExit codes: 0 passed, 1 the gate failed, 2 it could not run.';

/** A command's action: it loads the module, and exits with what its `run` gives. */
function loadAndRun<First, Second>(load: () => Promise<{ run(first: First, second: Second): Promise<number> }>) {
  return async (first: First, second: Second): Promise<void> => {
    process.exitCode = await (await load()).run(first, second);
  };
}

/** Declares every command. What one does is in commands/, loaded only when it runs. */
function program(argv: string[]): Command {
  const root = new Command('plugin-gate')
    .description('Is this agent plugin safe to ship?')
    .version(VERSION)
    .addHelpText('afterAll', EXIT_CODES)
    .showHelpAfterError('Add --help to see the commands and flags.')
    .configureOutput({ outputError: (text, write) => write(safeToPrint(text)) })
    .exitOverride();

  const gateCommands = [
    ['check', '[path...]', 'run every gate on the plugins under the paths; changes none of your files'],
    ['test', '[path...]', "run a plugin's evals and write its tools.listing.json"],
    ['lint', '[path...]', "check the plugins' files; runs none of their code"],
  ] as const;
  for (const [name, operands, description] of gateCommands) {
    const command = root.command(name).description(description).argument(operands, 'default: the current folder');
    // Declaring flags takes time, so when one of these commands runs, the others get none.
    if (argv[0] === name || !gateCommands.some(([other]) => other === argv[0])) addGateFlags(command, name);
    command.action(async () => {
      process.exitCode = await (await import('./commands/gate.ts')).run(name, command.args, command.opts());
    });
  }
  addCallCommand(root);
  addTraceCommands(root);
  root
    .command('init')
    .description('write a workflow, the settings, the listing and first evals')
    .argument('[dir]', 'default: the current folder')
    .option('--command <line>', 'the command line that starts the MCP server')
    .option('--action <ref>', 'where plugin-gate is hosted, as OWNER/plugin-gate@v1')
    .option('--cache-dir <dir>', 'where installed packages are kept between runs')
    .action(loadAndRun(() => import('./commands/init.ts')));
  const merge = root
    .command('merge')
    .description("join the shards' reports into one verdict")
    .argument('<report...>', 'files, folders of them, or globs')
    .option('--report <file>', 'also write the joined report to this file');
  addReporterFlags(merge)
    .option('--json', 'print the JSON report, and nothing else, on stdout')
    .action(loadAndRun(() => import('./commands/merge.ts')));
  root
    .command('verify')
    .description('check that a report passed, is complete, and matches these files')
    .argument('<report>')
    .argument('[dir]', 'default: the current folder')
    .action(loadAndRun(() => import('./commands/verify.ts')));
  return root;
}

function addCallCommand(root: Command): void {
  const call = root
    .command('call')
    .description('call one function in the sandbox, and print its answer and its requests')
    .argument('[function]', 'as SERVER.FUNCTION; default: list them')
    .argument('[plugin-dir]', 'default: the current folder')
    .option('--input <json>', "its arguments (default: the gate's best guess)")
    .option('--save <name>', 'keep the call as a case of evals/NAME.yaml, with a snapshot')
    .option('--record', 'let it reach the real API, with your keys')
    .option('--api <trouble>', 'make its API fail: down, stall, html, empty, 204, 401, 404, 429 or 500')
    .option('--force', 'send a name or an input that the listing does not allow');
  addCallFlags(call).action(async () => {
    process.exitCode = await (await import('./commands/call.ts')).run(call.args, call.opts());
  });
}

function addTraceCommands(root: Command): void {
  const trace = root.command('trace').description('inspect a recorded session');
  const command = (name: string, description: string) =>
    trace.command(name).description(description).argument('<file>', 'a recording, in any known format');
  command('show', "print the recording's tool calls")
    .option('--json', 'print them as JSON')
    .action(loadAndRun(() => import('./commands/trace-show.ts')));
  command('view', 'write the recording, or the cases of a --trace-dir folder, as one HTML page')
    .option('-o, --out <file>', 'where to write the page (default: a file named after the recording)')
    .action(loadAndRun(() => import('./commands/trace-view.ts')));
  command('codegen', 'print a starter eval that the recording passes')
    .option('--test-name <name>', "the case's name (default: the recording's)")
    .option('--tools <names>', 'only these tools, with commas between them')
    .option('--no-order', 'do not expect the order of the calls')
    .option('--anchor', 'expect that edits quote only what was read')
    .action(loadAndRun(() => import('./commands/trace-codegen.ts')));
}

export async function main(argv: string[]): Promise<void> {
  // `print` hears of a failed write through its callback; unheard, the event would end the process.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  process.on('uncaughtException', (error) => {
    printError(explain(error));
    process.exit(EXIT.cannotRun);
  });

  try {
    await program(argv).parseAsync(argv, { from: 'user' });
  } catch (error) {
    // Commander has printed its own message, and throws after --help and --version too.
    if (!(error instanceof CommanderError)) printError(explain(error));
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.passed : EXIT.cannotRun;
  }
}
