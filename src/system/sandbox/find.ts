// Finds a sandbox that holds, or says why there is none.
import { readlinkSync } from 'node:fs';
import { isDirectory, isFile } from '../../util/files.ts';
import { findOnPath } from '../environment.ts';
import { Sandbox } from './sandbox.ts';
import { trySandbox } from './self-test.ts';

/** Names the program, where that is not the `bwrap` on PATH. */
const VARIABLE = 'PLUGIN_GATE_BWRAP';

export interface NoSandbox {
  cause: 'system' | 'missing' | 'refused' | 'leaks' | 'off';
  why: string;
  fix: string;
}

export async function findSandbox(): Promise<Sandbox | NoSandbox> {
  if (process.platform !== 'linux' || !isDirectory('/proc/self/ns'))
    return { cause: 'system', why: 'only Linux has a sandbox', fix: 'run the gate on Linux too' };
  const program = process.env[VARIABLE] || findOnPath('bwrap');
  if (!program || !isFile(program))
    return { cause: 'missing', why: 'there is no sandbox', fix: 'install bubblewrap to get one' };

  const processes = readlinkSync('/proc/self/ns/pid');
  let sandbox = new Sandbox(program, true);
  let failure = await trySandbox(sandbox, processes);
  if (failure) {
    sandbox = new Sandbox(program, false);
    failure = await trySandbox(sandbox, processes);
  }
  if (!failure) return sandbox;
  if (failure.leaks) {
    const why = `the sandbox is not safe (code in it reached the machine's ${failure.reason})`;
    return { cause: 'leaks', why, fix: `check that ${program} is the real bubblewrap` };
  }
  const fix = 'run the gate outside a container, or allow bubblewrap to create user namespaces';
  return { cause: 'refused', why: `the sandbox does not start (${failure.reason})`, fix };
}
