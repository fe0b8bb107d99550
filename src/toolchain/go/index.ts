// `go run` would compile at every start, and inside the sandbox could not. So it becomes one build and its program.
import { join } from 'node:path';
import { asFault } from '../../core/fault.ts';
import { launcherEnvironment } from '../../system/environment.ts';
import {
  type Context,
  callsProgram,
  type Language,
  type Runnable,
  type ServerCommand,
  type Supplied,
} from '../language.ts';
import { executable } from '../programs.ts';

/** The flags of `go run` whose value may be the next word. */
const WITH_VALUE = /^--?(C|tags|ldflags|gcflags|asmflags|mod|modfile|overlay|p|pgo)$/;

export const go: Language = { launchers: /^go$/, prepareCommand, prepareBuild };

async function prepareCommand(
  { launch, program }: ServerCommand,
  { top, toolchain }: Context,
): Promise<Runnable | undefined> {
  if (program !== 'go') return undefined;
  const { findGo, goModuleAbove } = await import('./find.ts');
  const path = [await findGo(goModuleAbove(launch.cwd, top), toolchain)];
  const { built, args } = splitRun(launch.args);
  // A published module is installed by `go run` itself, and a variable has no value yet.
  if (built.length === 0 || built.some((word) => /@|\$\{/.test(word) && !word.startsWith('-')))
    return { ...launch, path, env: { ...launcherEnvironment(toolchain.cacheDir), ...launch.env } };

  const file = join(toolchain.folderFor('builds', launch.cwd, ...built), executable('server'));
  const folderFlag = built[0] === '-C' ? built.splice(0, 2) : [];
  // A build runs none of the project's code and writes none of its files, so it needs no working copy.
  const command = ['go', 'build', ...folderFlag, '-buildvcs=false', '-o', file, ...built];
  const shown = ['go', 'build', ...folderFlag, ...built].join(' ');
  await toolchain.once(file, () => toolchain.run({ rule: 'server.build', command, shown, cwd: launch.cwd, path }));
  return { ...launch, command: file, args, path: [] };
}

/** The flags and the package or files of `go run`, and the program's own arguments. */
function splitRun([subcommand, ...words]: string[]): { built: string[]; args: string[] } {
  if (subcommand !== 'run') return { built: [], args: [] };
  let end = words.findIndex((word, index) => !word.startsWith('-') && !WITH_VALUE.test(words[index - 1] ?? '')) + 1;
  while (words[end - 1]?.endsWith('.go') && words[end]?.endsWith('.go')) end++;
  return { built: words.slice(0, end), args: words.slice(end) };
}

async function prepareBuild(line: string, cwd: string, { top, toolchain }: Context): Promise<Supplied> {
  const { findGo, goModuleAbove } = await import('./find.ts');
  const module = goModuleAbove(cwd, top);
  if (callsProgram(line, 'go')) return { path: [await findGo(module, toolchain)] };
  // A Makefile may call it, or may not.
  const found = module && (await findGo(module, toolchain).catch((error: unknown) => void asFault(error)));
  return { path: found ? [found] : [] };
}
