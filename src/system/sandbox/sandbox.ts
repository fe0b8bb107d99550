// Turns a command into one that bubblewrap runs contained. `Subprocess` starts it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '../cleanup.ts';
import { type Folders, mountArguments } from './mounts.ts';
import { bridgePorts } from './ports.ts';
import { programsFor } from './programs.ts';

/** Without the last, root would keep the power to mount. */
const ISOLATION = ['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
const EMPTY_SYSTEM = ['--proc', '/proc', '--dev', '/dev', '--dir', '/var/tmp'];
/** The loader obeys these, and it loads bubblewrap itself outside the sandbox. */
const FOR_LOADER = /^(LD_\w+|GCONV_PATH|GLIBC_TUNABLES)$/;

/** What contained code is given, beside its runtime and its `HOME`. */
export interface Reach extends Omit<Folders, 'programs'> {
  /** Shown, and never to be written to. */
  readOnly?: string[];
  /** Temporary folders of the gate's, which are thrown away with whatever it writes there. */
  writable?: string[];
  /** Such a folder, to be its /tmp, where what it leaves there is for a later process. */
  temp?: string;
  /** Of this machine's loopback. */
  ports?: number[];
  /** The port that it listens on, which then listens on this machine's loopback too. */
  serves?: number;
  /** All of the machine's network, its loopback included. */
  network?: boolean;
}

export interface Containment extends Reach {
  sandbox: Sandbox;
}

export interface Command {
  command: string;
  args: string[];
  cwd?: string;
  env: NodeJS.ProcessEnv;
}

export class Sandbox {
  readonly #program: string;
  /** Bubblewrap has overlays from 0.11 on. */
  readonly hasOverlay: boolean;

  constructor(program: string, hasOverlay: boolean) {
    this.#program = program;
    this.hasOverlay = hasOverlay;
  }

  /** Call `release` when the process has ended. */
  wrap({ command, args, cwd = '/', env }: Command, reach: Reach): Command & { release(): void } {
    const scratch = scratchDir();
    const sockets = join(scratch.path, 'ports');
    mkdirSync(sockets);
    const { ports = [], serves }: Partial<Reach> = reach.network ? {} : reach;
    const bridge = bridgePorts(ports, serves, sockets);
    const programs = [...programsFor(command, cwd, env.PATH), ...(reach.readOnly ?? []), sockets];
    const writable = [...(env.HOME ? [env.HOME] : []), ...(reach.writable ?? [])];
    const variables = Object.entries(env);
    const forLoader = variables.filter(([name]) => FOR_LOADER.test(name));
    const flags = [
      ...ISOLATION,
      ...(reach.network ? ['--share-net'] : []),
      ...EMPTY_SYSTEM,
      ...(reach.temp ? ['--bind', reach.temp, '/tmp'] : ['--tmpfs', '/tmp']),
      ...mountArguments({ ...reach, programs }, this.hasOverlay, scratch.path),
      ...writable.flatMap((dir) => ['--bind', dir, dir]),
      ...forLoader.flatMap(([name, value = '']) => ['--setenv', name, value]),
      ...['--dir', cwd, '--chdir', cwd],
    ];
    return {
      command: this.#program,
      args: [...flags, '--', ...bridge.launcher, command, ...args],
      cwd,
      env: Object.fromEntries(variables.filter((variable) => !forLoader.includes(variable))),
      release() {
        bridge.close();
        scratch.remove();
      },
    };
  }
}
