// The command lines that findings give, so that each works as printed from where the gate was run.
import { type CallLineWriter, writeCallArguments } from '../calls/reproduce.ts';
import type { Options } from '../core/options.ts';
import { relativePath } from '../util/files.ts';
import { shellWord } from '../util/text.ts';
import type { PluginRun } from './context.ts';

/** Without the flags of this run that say how to start its servers, another run would not start the same ones. */
export function listStartFlags({ command, build, env = [] }: Options): string[] {
  return [
    ...(command ? ['--command', command] : []),
    ...(build ? ['--build', build] : []),
    ...env.flatMap((name) => ['--env', name]),
  ];
}

export function makeCallLineWriter({ plugin, cwd, options }: PluginRun): CallLineWriter {
  const dir = relativePath(cwd, plugin.dir);
  return (step, subjects) => {
    const [name, ...flags] = writeCallArguments(step, subjects) ?? [];
    if (name === undefined) return undefined;
    const words = ['plugin-gate', 'call', name, ...(dir === '.' ? [] : [dir]), ...flags, ...listStartFlags(options)];
    return words.map(shellWord).join(' ');
  };
}
