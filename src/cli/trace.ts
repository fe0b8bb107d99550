import type { Command } from 'commander';

type Load<Flags> = () => Promise<{ run(file: string, flags: Flags): Promise<number> }>;

const action =
  <Flags>(load: Load<Flags>) =>
  async (file: string, flags: Flags) => {
    process.exitCode = await (await load()).run(file, flags);
  };

export function addTraceCommands(root: Command): void {
  const trace = root.command('trace').description('inspect a recorded session');
  const command = (name: string, description: string) =>
    trace.command(name).description(description).argument('<file>', 'a recording, in any known format');
  command('show', "print the recording's tool calls")
    .option('--json', 'print them as JSON')
    .action(action(() => import('./commands/trace-show.ts')));
  command('view', 'write the recording, or the cases of a --trace-dir folder, as one HTML page')
    .option('-o, --out <file>', 'where to write the page (default: a file named after the recording)')
    .action(action(() => import('./commands/trace-view.ts')));
  command('codegen', 'print a starter eval that the recording passes')
    .option('--test-name <name>', "the case's name (default: the recording's)")
    .option('--tools <names>', 'only these tools, with commas between them')
    .option('--no-order', 'do not expect the order of the calls')
    .option('--anchor', 'expect that edits quote only what was read')
    .action(action(() => import('./commands/trace-codegen.ts')));
}
