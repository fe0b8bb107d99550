import { refuseFullDisk } from '../disk.ts';
import { findBubblewrap, hasNamespaces } from './bubblewrap.ts';
import { OVERLAY_KINDS } from './overlays.ts';
import { notePassedTest, readPassedTest } from './passed-test.ts';
import { Sandbox } from './sandbox.ts';
import { type Failure, trySandbox } from './self-test.ts';

export interface NoSandbox {
  cause: 'system' | 'missing' | 'refused' | 'leaks' | 'off';
  why: string;
  fix: string;
}

/** With `cacheDir`, a test that has lately passed is not run again. */
export async function findSandbox(cacheDir?: string): Promise<Sandbox | NoSandbox> {
  if (!hasNamespaces()) return { cause: 'system', why: 'only Linux has a sandbox', fix: 'run the gate on Linux too' };
  const program = findBubblewrap();
  if (!program) return { cause: 'missing', why: 'there is no sandbox', fix: 'install bubblewrap' };

  const passed = cacheDir === undefined ? undefined : readPassedTest(cacheDir, program);
  if (passed) return new Sandbox(program, passed);

  let failure: Failure | undefined;
  for (const overlays of [...OVERLAY_KINDS, undefined]) {
    const sandbox = new Sandbox(program, overlays);
    failure = await trySandbox(sandbox);
    if (failure) continue;
    if (cacheDir !== undefined && overlays) notePassedTest(cacheDir, program, overlays);
    return sandbox;
  }
  refuseFullDisk();
  if (failure?.leaks) {
    const why = `the sandbox is not safe (code in it reached the machine's ${failure.reason})`;
    return { cause: 'leaks', why, fix: `check that ${program} is the real bubblewrap` };
  }
  const fix = 'run the gate outside a container, or allow bubblewrap to create user namespaces';
  return { cause: 'refused', why: `the sandbox does not start (${failure?.reason})`, fix };
}
