// Runs a project's package manager, with the programs that it and the project's scripts need.

import { callsProgram } from '../language.ts';
import type { Step, Toolchain } from '../toolchain.ts';
import { findBun } from './bun.ts';
import { findNode } from './find.ts';
import { managerCommand, storeOf } from './manager.ts';
import type { NodeProject } from './project.ts';

export const callsBun = (line: string): boolean => callsProgram(line, 'bun', 'bunx');

/** Yarn's own linker would leave no node_modules for `node` to find. */
const YARN = { YARN_NODE_LINKER: 'node-modules' };
/** Otherwise pnpm runs no script where it finds everything installed. */
const PNPM = { pnpm_config_optimistic_repeat_install: 'false' };

export async function managerStep(
  project: NodeProject,
  args: string[],
  toolchain: Toolchain,
): Promise<Omit<Step, 'rule'>> {
  const { local, top, manager, installDir } = project;
  const { path } = await findNode(local.dir, top, toolchain, 'install');
  const needsBun = manager === 'bun' || callsBun(local.manifest.at('scripts', 'build').text ?? '');
  return {
    command: [...managerCommand(project), ...args],
    cwd: installDir,
    env: { ...YARN, ...PNPM, ...storeOf(project, toolchain.cacheDir) },
    path: [...(needsBun ? await findBun(local.dir, top, toolchain) : []), ...path],
  };
}
