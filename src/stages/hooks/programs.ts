// The programs that a plugin's hooks call, as their users would have them.
import type { HostName } from '../../core/hosts.ts';
import { hooksOf, isCommandHook } from '../../plugin/hooks/hook.ts';
import { scriptsOf } from '../../plugin/hooks/scripts.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { type Environment, launcherEnvironment } from '../../system/environment.ts';
import { launcherCaches } from '../../toolchain/code-folders.ts';
import { callsProgram } from '../../toolchain/language.ts';
import { contextOf } from '../../toolchain/prepare.ts';
import { barePythonPath } from '../../toolchain/python/project.ts';
import { cacheDependencies, listsDependencies } from '../../toolchain/python/scripts.ts';
import { supply } from '../../toolchain/supply.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import { readIfExists } from '../../util/files.ts';

export interface HookPrograms {
  path: string[];
  /** To put before `path`, so that a package that only this machine has is not seen. */
  barePython: string[];
  env: Environment;
  /** Where uv keeps the packages that the hooks list. */
  caches: string[];
}

export const NO_PROGRAMS: HookPrograms = { path: [], barePython: [], env: {}, caches: [] };

export async function programsForHooks(plugin: Plugin, host: HostName, toolchain: Toolchain): Promise<HookPrograms> {
  const hooks = hooksOf(plugin).filter((hook) => hook.host === host && isCommandHook(hook));
  const scripts = [...new Set(hooks.flatMap((hook) => scriptsOf(hook, plugin.dir).flatMap(({ file }) => file ?? [])))];
  const text = [...hooks.map(({ command }) => command.text), ...scripts.map(shellTextOf), ''].join('\n');
  // A hook calls npm in its user's project, where this plugin's wishes for a version do not count.
  const { path } = await supply(text.replace(/\bnpm\b/g, ''), plugin.dir, contextOf(plugin, toolchain));
  const barePython = /\bpython/.test(text) ? await barePythonPath(toolchain) : [];
  if (!callsProgram(text, 'uv', 'uvx')) return { ...NO_PROGRAMS, path, barePython };

  for (const script of scripts.filter(listsDependencies)) await cacheDependencies(script, toolchain);
  const ofUv = Object.entries(launcherEnvironment(toolchain.cacheDir)).filter(([name]) => name.startsWith('UV_'));
  const env = Object.fromEntries(ofUv);
  return { path, barePython, env, caches: launcherCaches(env) };
}

/** The commands of a shell script, or the `#!` line of any other. A message that names a program does not call it. */
function shellTextOf(script: string): string {
  const text = readIfExists(script) ?? '';
  const shebang = /^#!.*/.exec(text)?.[0] ?? '';
  if (!/\.(ba)?sh$/.test(script) && !/\b(ba|z|da)?sh\b/.test(shebang)) return shebang;
  return text.replace(/^[ \t]*(#|echo\b[^|\n]*$).*/gm, '');
}
