// Turns a command into one that bubblewrap runs contained. `Subprocess` starts it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '../cleanup.ts';
import { WATCH_FLAGS } from './connections.ts';
import { type Folders, planMounts } from './mounts.ts';
import { mountOverlays, type OverlayKind, withOuterSteps } from './overlays.ts';
import { bridgePorts } from './ports.ts';
import { programsFor } from './programs.ts';
import { makeRelayLauncher, NAME_SETTINGS, type Relay } from './relay.ts';

/** Without the last, root would keep the power to mount. */
const ISOLATION = ['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
const EMPTY_SYSTEM = ['--proc', '/proc', '--dev', '/dev', '--dir', '/var/tmp'];
/** What runs before the sandbox is up, such as the loader and a shell, would obey these or drop them. */
const SET_INSIDE = /^(LD_\w+|LIBMOUNT_\w+|GCONV_PATH|GLIBC_TUNABLES|SHELLOPTS|BASH\w*)$|\W/;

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
  /** Answers for the network, inside the sandbox. It serves one process, and wins over `network`. */
  relay?: Relay;
  /** Files and folders of the gate's, by the paths that they have inside, which are the same in every run. */
  gifts?: { from: string; to: string; isWritable?: boolean }[];
  /** The gate made up what it is given, so its variables hold placeholders for the user's secrets. */
  isMadeUp?: boolean;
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

export const hasOwnNetwork = ({ network, relay }: Reach): boolean => !network || relay !== undefined;

export class Sandbox {
  readonly #program: string;
  readonly overlays: OverlayKind | undefined;

  constructor(program: string, overlays: OverlayKind | undefined) {
    this.#program = program;
    this.overlays = overlays;
  }

  /** Call `release` when the process has ended. */
  wrap({ command, args, cwd = '/', env }: Command, reach: Reach): Command & { release(): void } {
    const scratch = scratchDir();
    const sockets = join(scratch.path, 'ports');
    mkdirSync(sockets);
    const { relay, gifts = [] } = reach;
    const { ports = [], serves }: Partial<Reach> = hasOwnNetwork(reach) ? reach : {};
    const bridged = ports.filter((port) => !relay?.ports.includes(port));
    const bridge = bridgePorts(bridged, serves, sockets);
    const system = programsFor(command, cwd, env.PATH).filter((path) => !relay || !NAME_SETTINGS.includes(path));
    const programs = [...system, ...(reach.readOnly ?? []), sockets];
    const writable = [...(env.HOME ? [env.HOME] : []), ...(reach.writable ?? [])];
    const variables = Object.entries(env);
    const setInside = variables.filter(([name]) => SET_INSIDE.test(name));
    const mounts = planMounts({ ...reach, programs }, this.overlays, scratch.path);
    const flags = [
      ...ISOLATION,
      // With a relay, the network that it shares is the outer sandbox's.
      ...(reach.network || relay ? ['--share-net'] : []),
      ...(hasOwnNetwork(reach) ? WATCH_FLAGS : []),
      ...EMPTY_SYSTEM,
      ...(reach.temp ? ['--bind', reach.temp, '/tmp'] : ['--tmpfs', '/tmp']),
      ...mounts.flags,
      ...writable.flatMap((dir) => ['--bind', dir, dir]),
      ...gifts.flatMap(({ from, to, isWritable }) => [isWritable ? '--bind' : '--ro-bind', from, to]),
      ...setInside.flatMap(([name, value = '']) => ['--setenv', name, value]),
      ...['--dir', cwd, '--chdir', cwd],
    ];
    const words = [...flags, '--', ...bridge.launcher, command, ...args];
    const steps = mountOverlays(this.overlays, mounts.overlaid, scratch.path);
    if (relay) steps.push({ flags: ['--unshare-net'], launcher: makeRelayLauncher(relay) });
    return {
      command: this.#program,
      args: withOuterSteps(this.#program, steps, words),
      cwd,
      env: Object.fromEntries(variables.filter((variable) => !setInside.includes(variable))),
      release() {
        bridge.close();
        relay?.close();
        scratch.remove();
      },
    };
  }
}
