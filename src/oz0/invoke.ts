import { stripVTControlCharacters } from 'node:util';
import { execa } from 'execa';
import { scratchDir } from '../system/cleanup.ts';
import { childEnvironment, type Environment } from '../system/environment.ts';
import { ProcessGroup } from '../system/process-group.ts';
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
  const home = scratchDir();
  const group = new ProcessGroup();
  const child = execa(program, ['plugin', command, ...args], {
    ...group.spawnOptions({ ...childEnvironment(home.path), CI: 'true', NO_COLOR: '1', ...env }),
    cwd,
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    reject: false,
    maxBuffer: MOST_OUTPUT,
    timeout: LIMIT_MINUTES[command] * 60_000,
  });
  const result = await group.waitFor(child);
  home.remove();

  if (child.pid === undefined)
    throw new CannotRun(`Could not start ${program} (${result.code}). Check that it is executable on this platform.`);
  const output = stripVTControlCharacters(result.all ?? '');
  if (result.timedOut) return { output, failure: `did not finish within ${LIMIT_MINUTES[command]}m` };
  if (result.isMaxBuffer) return { output, failure: `printed more than ${MOST_OUTPUT / 1e6} MB` };
  if (!result.failed) return { output };
  return { output, failure: result.signal ? `was ended by ${result.signal}` : `exited with code ${result.exitCode}` };
}
