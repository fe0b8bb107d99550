// How an installed package's program is started.
import { chmodSync, existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { addSteadiness, type Walls } from '../../servers/containment.ts';
import { scratchDir } from '../../system/cleanup.ts';
import type { PackedInstall, Runnable } from '../../toolchain/language.ts';
import { isDirectory } from '../../util/files.ts';
import type { LiveContext } from '../context.ts';
import type { Published } from './shipped.ts';
import type { Start, TreeServer } from './trial.ts';

/** These lead to the tree's own code. */
const OF_THE_TREE = /^(VIRTUAL_ENV|UV_\w+|PYTHONPATH|NODE_PATH)$/;

export interface Starts {
  /** Where the tree's server starts. */
  cwd: string;
  in(cwd: string): Start;
  /** In a folder that it cannot write to. */
  asHostsDo(): Start;
}

/** `walls` are those of the made-up calls, where it is to get any. */
export async function planStarts(
  { pool }: LiveContext,
  tree: TreeServer,
  published: Published,
  installed: PackedInstall,
  walls?: Walls,
): Promise<Starts> {
  const launch = pool.services.withAddresses(launchOf(tree, published, installed));
  const around = walls ? (await tree.planWithin?.(walls))?.contained : tree.instance?.plan.contained;
  const startIn = (cwd: string, readOnly: string[] = []): Start => {
    const moved = { ...launch, startsIn: cwd };
    const contained = around && { ...around, writable: [installed.dir], readOnly };
    return contained && walls ? addSteadiness(moved, contained, walls) : { launch: moved, contained };
  };
  const asHostsDo = (): Start => {
    const folder = makeUnwritableFolder(around !== undefined);
    return startIn(folder, [folder]);
  };
  return { cwd: launch.cwd, in: startIn, asHostsDo };
}

function launchOf({ plan, guess }: TreeServer, { program, args }: Published, installed: PackedInstall): Runnable {
  const { bin, path } = installed;
  const base = plan.launch as Runnable;
  // It starts in another folder, so a relative path has to be made whole.
  const whole = (word: string) =>
    /^\.\.?(\/|$)|\.\w+$/.test(word) && existsSync(resolve(base.cwd, word)) ? resolve(base.cwd, word) : word;
  const words = [...plan.translator.toServer(args), ...(guess?.args ?? [])];
  const env = Object.fromEntries(Object.entries(base.env).filter(([name]) => !OF_THE_TREE.test(name)));
  return {
    kind: 'command',
    command: join(bin, program),
    args: words.map(whole),
    env: { ...env, ...installed.env },
    cwd: base.cwd,
    path: [bin, ...path],
  };
}

/** Desktop hosts start a server in `/`, or in a folder of their own program. */
function makeUnwritableFolder(isContained: boolean): string {
  // No mode keeps root from writing, and nothing can be made in /sys.
  if (!isContained && process.getuid?.() === 0 && isDirectory('/sys/class')) return '/sys';
  const folder = join(scratchDir().path, 'empty');
  mkdirSync(folder);
  chmodSync(folder, 0o555);
  return folder;
}
