import { stripVTControlCharacters } from 'node:util';
import type { Environment } from '../system/environment.ts';
import { runProgram } from '../system/run-program.ts';
import { CannotRun } from '../util/errors.ts';

const LIMIT_MINUTES = { lint: 5, test: 60 };
const MOST_OUTPUT = 16_000_000;

export interface Invocation {
  command: 'lint' | 'test';
  args: string[];
  cwd: string;
  env?: Environment;
}

export interface Outcome {
  /** Both streams, in the order in which they came. */
  output: string;
  /** How it ended, unless with exit code 0. */
  failure?: string;
}

/** Runs `oz0 plugin COMMAND` in a home of its own, and outlived by nothing that it starts. */
export async function invoke(program: string, { command, args, cwd, env }: Invocation): Promise<Outcome> {
  const result = await runProgram({
    command: program,
    args: ['plugin', command, ...args],
    cwd,
    env: { CI: 'true', NO_COLOR: '1', ...env },
    timeoutMs: LIMIT_MINUTES[command] * 60_000,
    capture: 'both',
    mostOutput: MOST_OUTPUT,
  });
  if (result.startError)
    throw new CannotRun(
      `Could not start ${program} (${result.startError}). Check that it is executable on this platform.`,
    );
  const output = stripVTControlCharacters(result.output.replace(/\r?\n$/, ''));
  if (result.exceeded === 'time') return { output, failure: `did not finish within ${LIMIT_MINUTES[command]}m` };
  if (result.exceeded === 'output') return { output, failure: `printed more than ${MOST_OUTPUT / 1e6} MB` };
  if (result.succeeded) return { output };
  return { output, failure: result.signal ? `was ended by ${result.signal}` : `exited with code ${result.exitCode}` };
}
