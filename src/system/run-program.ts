import { scratchDir } from './cleanup.ts';
import { childEnvironment, type Environment } from './environment.ts';
import { type Ending, Subprocess, type SubprocessOptions } from './subprocess.ts';
import type { Tail } from './tail.ts';

const MOST_OUTPUT = 100_000_000;

export interface ProgramOptions extends Omit<SubprocessOptions, 'env' | 'input' | 'stdoutIsData' | 'onLog'> {
  /** Its home, unless given. */
  cwd?: string;
  /** Outlasts it, in place of an empty one. */
  home?: string;
  /** For its stdin. */
  input?: string;
  /** Laid over the system's basics. */
  env?: Environment;
  /** Folders to search for programs first. */
  path?: string[];
  timeoutMs: number;
  /** Ends it sooner, as if its time had run out. */
  signal?: AbortSignal;
  /** What to return as `output`: its stdout, or both streams in the order in which they came. */
  capture?: 'stdout' | 'both';
  /** How many characters may be captured. */
  mostOutput?: number;
}

export interface ProgramResult extends Ending {
  /** It exited with 0, within its limits. */
  succeeded: boolean;
  /** The limit that it was stopped at. */
  exceeded?: 'time' | 'output';
  output: string;
  log: Tail;
  /** How many look-ups and connections led nowhere. Known only in a sandbox with no network. */
  failedConnections?: number;
}

/** Runs a program to its end, in an empty home that is removed afterwards. */
export async function runProgram(options: ProgramOptions): Promise<ProgramResult> {
  const { capture, mostOutput = MOST_OUTPUT } = options;
  const home = options.home === undefined ? scratchDir() : { path: options.home, remove() {} };
  let output = '';
  let exceeded: ProgramResult['exceeded'];

  function stopAt(limit: 'time' | 'output'): void {
    if (exceeded) return;
    exceeded = limit;
    void subprocess.stop();
  }

  function addOutput(text: string): void {
    const room = mostOutput - output.length;
    output += text.slice(0, room);
    if (text.length > room) stopAt('output');
  }

  const subprocess = new Subprocess({
    ...options,
    cwd: options.cwd ?? home.path,
    env: { ...childEnvironment(home.path, options.path), ...options.env },
    input: options.input === undefined ? undefined : 'stdin',
    stdoutIsData: capture === 'stdout',
    onLog: capture === 'both' ? addOutput : undefined,
  });
  subprocess.child?.stdin?.end(options.input);
  if (capture === 'stdout') subprocess.child?.stdout?.setEncoding('utf8').on('data', addOutput);
  const timer = setTimeout(() => stopAt('time'), options.timeoutMs);
  options.signal?.addEventListener('abort', () => stopAt('time'));
  const ending = await subprocess.closed;
  clearTimeout(timer);
  home.remove();
  const succeeded = ending.exitCode === 0 && !exceeded;
  const failedConnections = subprocess.connections?.failed;
  return { ...ending, succeeded, exceeded, output, log: subprocess.log, failedConnections };
}
