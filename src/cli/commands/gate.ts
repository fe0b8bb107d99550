import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { refuseReplacingSources } from '../../commands/output-files.ts';
import { TraceKeeper } from '../../commands/trace/keeper.ts';
import type { Command } from '../../core/options.ts';
import { runGate } from '../../gate/run.ts';
import { ProgressPrinter } from '../../report/progress.ts';
import { type GateFlags, optionsFrom } from '../flags.ts';

/** `check`, `test` and `lint`. Resolves to the exit code. */
export async function run(command: Command, paths: string[], flags: GateFlags): Promise<number> {
  const options = optionsFrom(command, flags);
  await refuseReplacingSources(paths, options, process.cwd());
  const progress = new ProgressPrinter(process.stderr, options.logLevel);
  const traces = options.traceDir ? new TraceKeeper(resolve(options.traceDir), 'all') : undefined;
  // Loaded in the run's first idle moment, which is mostly while its servers start.
  const publishing = setImmediate().then(() => import('../publish.ts'));
  const start = options.fix ? (await import('../../commands/fix.ts')).fixAndLint : runGate;
  const running = start({ command, paths, options, cwd: process.cwd(), progress, traces });
  const report = await (traces?.indexAfter(running) ?? running).finally(() => progress.stop());

  if (traces) progress.log('info', traces.receipt);
  return (await publishing).publish(report, options, flags.json);
}
