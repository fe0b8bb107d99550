// Runs the Kotoba host to its end, in a home of its own, and gives what it sent.
import { execa } from 'execa';
import { scratchDir } from '../../system/cleanup.ts';
import { childEnvironment, type Environment } from '../../system/environment.ts';
import { ProcessGroup } from '../../system/process-group.ts';
import { Tail } from '../../system/tail.ts';
import type { Runnable } from '../../toolchain/prepare.ts';
import { formatDuration } from '../../util/duration.ts';
import { isObject, type JsonObject, tryJson } from '../../util/json.ts';

const LIMIT_MS = 10 * 60_000;

export interface HostOutput {
  messages: JsonObject[];
  /** How it ended, where that was before it was done. */
  cutShort?: string;
  stderr?: string;
}

export async function runHost({ command, args, path }: Runnable, env: Environment, cwd?: string): Promise<HostOutput> {
  const home = scratchDir();
  const group = new ProcessGroup();
  const stderr = new Tail();
  const child = execa(command, args, {
    ...group.spawnOptions({ ...childEnvironment(home.path, path), ...env }),
    cwd: cwd ?? home.path,
    extendEnv: false,
    stdin: 'ignore',
    buffer: { stderr: false },
    reject: false,
    timeout: LIMIT_MS,
  });
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => stderr.add(chunk));
  const { stdout = '', timedOut, signal, exitCode } = await group.waitFor(child);
  home.remove();
  const messages = stdout.split('\n').map(tryJson).filter(isObject);
  const ended = timedOut
    ? `did not finish within ${formatDuration(LIMIT_MS)}`
    : `ended early${exitCode === 0 ? '' : ` (${signal ?? `exit code ${exitCode}`})`}`;
  const cutShort = messages.some(({ done }) => done === true) ? undefined : ended;
  return { messages, cutShort, stderr: stderr.show('the end of its output') };
}
