import { basename, resolve } from 'node:path';
import { type CommandLaunch, programName } from '../../plugin/server.ts';
import type { CommandServiceSpec } from '../../plugin/service.ts';
import { LANGUAGES } from '../../toolchain/languages.ts';
import { isFile } from '../../util/files.ts';

/** A database writes where it is started, so only the plugin's own code starts among the plugin's files. */
export function launchOf({ launch, node }: CommandServiceSpec): CommandLaunch {
  const { command, args, cwd } = launch;
  const program = programName(command);
  const isOwnCode = LANGUAGES.some(({ launchers }) => launchers.test(program));
  if (isOwnCode || node.at('cwd').text !== undefined) return launch;
  const absolute = (word: string) => (isFile(resolve(cwd, word)) ? resolve(cwd, word) : word);
  return {
    ...launch,
    command: command === basename(command) ? command : absolute(command),
    args: args.map(absolute),
    startsIn: '${HOME}',
  };
}
