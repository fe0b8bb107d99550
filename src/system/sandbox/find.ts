import { refuseFullDisk } from '../disk.ts';
import { findBubblewrap, hasNamespaces } from './bubblewrap.ts';
import { OVERLAY_KINDS } from './overlays.ts';
import { Sandbox } from './sandbox.ts';
import { type Failure, trySandbox } from './self-test.ts';

export interface NoSandbox {
  cause: 'system' | 'missing' | 'refused' | 'leaks' | 'off';
  why: string;
  fix: string;
}

export async function findSandbox(): Promise<Sandbox | NoSandbox> {
  if (!hasNamespaces()) return { cause: 'system', why: 'only Linux has a sandbox', fix: 'run the gate on Linux too' };
  const program = findBubblewrap();
  if (!program) return { cause: 'missing', why: 'there is no sandbox', fix: 'install bubblewrap' };

  let failure: Failure | undefined;
  for (const overlays of [...OVERLAY_KINDS, undefined]) {
    const sandbox = new Sandbox(program, overlays);
    failure = await trySandbox(sandbox);
    if (!failure) return sandbox;
  }
  refuseFullDisk();
  if (failure?.leaks) {
    const why = `the sandbox is not safe (code in it reached the machine's ${failure.reason})`;
    return { cause: 'leaks', why, fix: `check that ${program} is the real bubblewrap` };
  }
  const fix = 'run the gate outside a container, or allow bubblewrap to create user namespaces';
  return { cause: 'refused', why: `the sandbox does not start (${failure?.reason})`, fix };
}
