// Runs the Kotoba host to its end, in a home of its own, and gives what it sent.
import { contain } from '../../servers/containment.ts';
import type { Environment } from '../../system/environment.ts';
import { type ProgramResult, runProgram } from '../../system/run-program.ts';
import type { Runnable } from '../../toolchain/language.ts';
import { formatDuration } from '../../util/duration.ts';
import { isObject, type JsonObject, tryJson } from '../../util/json.ts';
import type { LiveContext } from '../context.ts';

const LIMIT_MS = 10 * 60_000;

export interface HostOutput {
  messages: JsonObject[];
  /** How it ended, where that was before it was done. */
  cutShort?: string;
  stderr?: string;
}

export async function runHost(
  context: LiveContext,
  host: Runnable,
  env: Environment,
  cwd?: string,
): Promise<HostOutput> {
  const { plugin, toolchain, sandboxes } = context;
  const { command, args, path } = host;
  const walls = await sandboxes.wallsFor(plugin);
  const dir = toolchain.copies.of(plugin.dir)?.toCopy(plugin.dir) ?? plugin.dir;
  const contained = walls && (await contain({ ...host, cwd: dir }, { ...plugin, dir }, toolchain, walls)).contained;
  const result = await runProgram({ command, args, path, env, cwd, contained, timeoutMs: LIMIT_MS, capture: 'stdout' });
  const messages = result.output.split('\n').map(tryJson).filter(isObject);
  const cutShort = messages.some(({ done }) => done === true) ? undefined : howItEnded(result);
  return { messages, cutShort, stderr: result.log.show('the end of its output') };
}

function howItEnded({ exceeded, exitCode, signal, startError }: ProgramResult): string {
  if (exceeded === 'time') return `did not finish within ${formatDuration(LIMIT_MS)}`;
  if (exitCode === 0) return 'ended early';
  const cause = startError ?? signal ?? `exit code ${exitCode}`;
  return `ended early (${cause})`;
}
