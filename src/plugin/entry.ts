// The file that a server's command runs.
import { basename, resolve } from 'node:path';
import type { CommandLaunch, ServerSpec } from './server.ts';
import type { Spot } from './source/spot.ts';

export interface Entry {
  file: string;
  /** Where it is named. */
  spot: Spot;
}

const INTERPRETER = /^(node|bun|deno|tsx|ts-node|python[\d.]*|py|uv|bash|sh|ruby)(\.exe)?$/;
const SCRIPT = /\.([cm]?[jt]s|py|sh|rb)$/;
const FOLDER_FLAGS = ['--directory', '--cwd'];
/** The word after these is known not to be the script. */
const VALUE_FLAGS = [...FOLDER_FLAGS, '--project', '--with', '--python', '--import', '--require', '-r', '--loader'];

/** Only the files that it surely runs: a guess here would be a false error. */
export function entriesOf({ launch, spot, entry, unstartable }: ServerSpec): Entry[] {
  const run = launch.kind === 'command' && spot && !unstartable ? commandEntry(launch, spot) : undefined;
  return [entry, run?.file === entry?.file ? undefined : run].filter((each) => each !== undefined);
}

function commandEntry({ command, args, cwd, startsIn }: CommandLaunch, spot: Spot): Entry | undefined {
  const locate = (word: string, folder: string, named: Spot): Entry | undefined => {
    const file = resolve(cwd, folder, word);
    // From a folder of the user's, a relative path names nothing of the plugin's.
    const isAnchored = startsIn === undefined || file === resolve('/', folder, word);
    return isAnchored && !file.includes('${') ? { file, spot: named } : undefined;
  };
  if (!INTERPRETER.test(basename(command)))
    return /[\\/]/.test(command) ? locate(command, '.', spot.at('command')) : undefined;
  let folder = '.';
  for (const [index, word] of args.entries()) {
    const before = args[index - 1] ?? '';
    if (/^(-[cemp]|--eval|--print)$/.test(word)) return undefined;
    if (FOLDER_FLAGS.includes(before)) folder = word;
    folder = /^--(?:directory|cwd)=(.*)/.exec(word)?.[1] ?? folder;
    if (word.startsWith('-') || word === 'run' || VALUE_FLAGS.includes(before)) continue;
    if (!SCRIPT.test(word) || /^\w\w+:/.test(word)) return undefined;
    const named = spot.at('args').items.find(({ text }) => text?.endsWith(basename(word)));
    return locate(word, folder, named ?? spot.at('args'));
  }
  return undefined;
}
