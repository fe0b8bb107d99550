// Runs the Kotoba host to its end, in a home of its own, and gives what it sent.

import { contain, type Walls } from '../../servers/containment.ts';
import type { Environment } from '../../system/environment.ts';
import { type ProgramResult, runProgram } from '../../system/run-program.ts';
import type { Site } from '../../toolchain/copy/site.ts';
import type { Runnable } from '../../toolchain/language.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import { formatDuration } from '../../util/duration.ts';
import { isObject, type JsonObject, tryJson } from '../../util/json.ts';

const LIMIT_MS = 10 * 60_000;

export interface HostOutput {
  messages: JsonObject[];
  /** How it ended, where that was before it was done. */
  cutShort?: string;
  stderr?: string;
}

/** Where the host runs, and how it is kept in. */
export interface HostPlace {
  site: Site;
  toolchain: Toolchain;
  walls?: Walls;
}

export async function runHost(
  { site, toolchain, walls }: HostPlace,
  host: Runnable,
  env: Environment,
  cwd?: string,
): Promise<HostOutput> {
  const { command, args, path } = host;
  const { plugin } = site;
  const shield = await site.protect();
  const contained = walls && (await contain({ ...host, cwd: plugin.dir }, plugin, toolchain, walls)).contained;
  const options = { command, args, path, env, cwd, contained, shield };
  const result = await runProgram({ ...options, timeoutMs: LIMIT_MS, capture: 'stdout' });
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
