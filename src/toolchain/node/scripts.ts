// Runs a project's package manager, with the programs that it and the project's scripts need.

import { delimiter, dirname } from 'node:path';
import { findOnPath } from '../../system/environment.ts';
import type { Build } from '../copy/kept-build.ts';
import { callsProgram, type Supplied } from '../language.ts';
import type { Step, Toolchain } from '../toolchain.ts';
import { findBun } from './bun.ts';
import { findNode } from './find.ts';
import { type Managed, managerPackage, prefixFor, storeOf } from './manager.ts';
import type { NodeProject } from './project.ts';

export const callsBun = (line: string): boolean => callsProgram(line, 'bun', 'bunx');

/** Yarn's own linker would leave no node_modules for `node` to find. */
const YARN = { YARN_NODE_LINKER: 'node-modules' };
/** Otherwise pnpm runs no script where it finds everything installed. */
const PNPM = { pnpm_config_optimistic_repeat_install: 'false' };

/** Gets the manager in the version that the project asks for, with a Node.js to run it. */
export async function supplyManager(
  project: Managed,
  dir: string,
  top: string,
  toolchain: Toolchain,
): Promise<Supplied> {
  const { manager, installDir } = project;
  const { path } = await findNode(dir, top, toolchain, 'install');
  const env = { ...YARN, ...PNPM, ...storeOf(project, toolchain.cacheDir) };
  if (manager === 'bun') return { env, path: [...(await findBun(dir, top, toolchain)), ...path] };
  const spec = await managerPackage(project, path);
  if (spec === undefined) return { env, path };
  const folder = await toolchain.once(`${spec} ${path}`, async () => {
    // npm keeps it in its cache, and puts its folder on the PATH of the command.
    const flags = ['--yes', ...prefixFor(installDir), `--package=${spec}`];
    const command = ['npm', 'exec', ...flags, '--', 'node', '-p', 'process.env.PATH'];
    const step = { rule: 'server.install', shown: `npm exec --package=${spec}`, answers: true } as const;
    const printed = await toolchain.run({ ...step, command, cwd: installDir, path });
    return dirname(findOnPath(manager, printed.trim().split(delimiter)) ?? manager);
  });
  return { env, path: [folder, ...path] };
}

/** Does `run`, which runs scripts of the package in `cwd`. In a working copy, their last output stands in while its sources are the same. */
export async function runUnlessKept(
  { local, top }: NodeProject,
  { command, cwd, run }: Build,
  toolchain: Toolchain,
): Promise<void> {
  const copy = toolchain.copies.around(cwd);
  if (!copy) return void (await run());
  const { version } = await findNode(local.dir, top, toolchain, 'install');
  const { buildUnlessKept } = await import('../copy/kept-build.ts');
  if (await buildUnlessKept({ command: `${command} ${version}`, cwd, run }, copy)) return;
  toolchain.progress.log('info', `Using the last output of ${command}, since its sources are the same`);
}

export async function managerStep(
  project: NodeProject,
  args: string[],
  toolchain: Toolchain,
): Promise<Omit<Step, 'rule'>> {
  const { local, top, manager, installDir } = project;
  const { path, env } = await supplyManager(project, local.dir, top, toolchain);
  const needsBun = callsBun(local.manifest.at('scripts', 'build').text ?? '');
  return {
    command: [manager, ...args],
    cwd: installDir,
    env,
    path: [...(needsBun ? await findBun(local.dir, top, toolchain) : []), ...path],
  };
}
