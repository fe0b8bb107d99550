// Keeps code that is not contained from changing one folder, without a copy of that folder.
//
// An idle process holds a view of the machine in which the folder is an overlay. Other processes join that view, so they
// share their writes, and keep the network and every other file.

import { once } from 'node:events';
import { accessSync, constants, readlinkSync, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { orUndefined } from '../../util/errors.ts';
import { isFile } from '../../util/files.ts';
import { scratchDir } from '../cleanup.ts';
import { findOnPath } from '../environment.ts';
import { runProgram } from '../run-program.ts';
import { Subprocess } from '../subprocess.ts';
import { findBubblewrap } from './bubblewrap.ts';
import {
  mountOverlays,
  OVERLAY_KINDS,
  type OverlayKind,
  overlayFlags,
  WHOLE_MACHINE,
  withOuterSteps,
} from './overlays.ts';
import type { Command } from './sandbox.ts';

const LIMIT_MS = 30_000;
const SAY_PID_AND_WAIT = ['/bin/sh', '-c', 'echo $$; read -r line'];

export class Shield {
  readonly #nsenter: string;
  readonly #pid: number;
  readonly #joinsUser: boolean;
  readonly close: () => void;

  private constructor(nsenter: string, pid: number, close: () => void) {
    this.#nsenter = nsenter;
    this.#pid = pid;
    // Root needs no user namespace, and nobody can join their own.
    this.#joinsUser = readlinkSync(`/proc/${pid}/ns/user`) !== readlinkSync('/proc/self/ns/user');
    this.close = close;
  }

  /** Undefined where the machine cannot give one. */
  static async open(dir: string): Promise<Shield | undefined> {
    const bubblewrap = findBubblewrap();
    const nsenter = findOnPath('nsenter');
    if (!bubblewrap || !nsenter) return undefined;
    for (const kind of OVERLAY_KINDS) {
      const { pid, close } = await holdView(bubblewrap, kind, dir);
      const shield = pid && hasOverlay(pid, dir) ? new Shield(nsenter, pid, close) : undefined;
      const trial = { command: '/bin/sh', args: ['-c', ':'], cwd: dir, shield, timeoutMs: LIMIT_MS };
      if (shield && (await runProgram(trial)).succeeded) return shield;
      close();
    }
    return undefined;
  }

  /** Throws the system's own error where the program cannot be run, as starting it directly would. */
  wrap({ command, args, cwd = '/', env }: Command): Command {
    const view = `/proc/${this.#pid}/root`;
    const folders = command.includes('/') ? [''] : (env.PATH ?? '').split(delimiter);
    const candidates = folders.map((folder) => view + resolve(cwd, folder, command));
    accessSync(candidates.find(isFile) ?? candidates[0] ?? command, constants.X_OK);
    const namespaces = this.#joinsUser ? ['--user', '--preserve-credentials', '--mount'] : ['--mount'];
    // nsenter opens the working folder before it joins, so the path has to lead through the view.
    const flags = [`--target=${this.#pid}`, ...namespaces, `--wd=${view}${resolve(cwd)}`];
    return { command: this.#nsenter, args: [...flags, '--', command, ...args], cwd, env };
  }
}

/** Gives no `pid` where the view could not be made. */
async function holdView(bubblewrap: string, kind: OverlayKind, dir: string): Promise<{ pid?: number; close(): void }> {
  const scratch = scratchDir();
  const flags = [...WHOLE_MACHINE, ...overlayFlags(kind, dir), '--', ...SAY_PID_AND_WAIT];
  const args = withOuterSteps(bubblewrap, mountOverlays(kind, [dir], scratch.path), flags);
  const holder = new Subprocess({ command: bubblewrap, args, env: {}, input: 'stdin', stdoutIsData: true });
  const close = () => {
    holder.kill();
    scratch.remove();
  };
  const stdout = holder.child?.stdout;
  const said = stdout && once(stdout, 'data', { signal: AbortSignal.timeout(LIMIT_MS) }).catch(() => undefined);
  const answer = await Promise.race([said, holder.ended]);
  return { pid: Array.isArray(answer) ? Number(answer[0]) : undefined, close };
}

/** An overlay is a file system of its own. */
function hasOverlay(pid: number, dir: string): boolean {
  return orUndefined(() => statSync(`/proc/${pid}/root${dir}`).dev !== statSync(dir).dev) ?? false;
}
