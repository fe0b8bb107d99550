// The file that a server's command runs.

import { basename, dirname, join, resolve } from 'node:path';
import type { Format } from '../core/report.ts';
import type { SourceNode } from '../source/node.ts';
import { filesAbove, readIfExists } from '../util/files.ts';
import { topOf } from './own-packages.ts';
import { packagesAbove } from './packages.ts';
import type { Plugin } from './plugin.ts';
import { hasArchives } from './release-scripts.ts';
import type { CommandLaunch, ServerSpec } from './server.ts';

export interface Entry {
  file: string;
  /** Where it is named. */
  node: SourceNode;
}

/** Whether the format's hosts copy what is in git, and build nothing. */
export function isCopiedFromGit(format: Format | undefined, dir: string): boolean {
  return format === 'gemini'
    ? !hasArchives(dir)
    : ['claude', 'codex', 'copilot', 'cursor', 'agent-plugins'].includes(format ?? '');
}

const INTERPRETER = /^(node|bun|deno|tsx|ts-node|python[\d.]*|py|uv|bash|sh|ruby)(\.exe)?$/;
const SCRIPT = /\.([cm]?[jt]s|py|sh|rb)$/;
const FOLDER_FLAGS = ['--directory', '--cwd'];
/** The word after these is known not to be the script. */
const VALUE_FLAGS = [...FOLDER_FLAGS, '--project', '--with', '--python', '--import', '--require', '-r', '--loader'];

/** Only the files that it surely runs: a guess here would be a false error. */
export function entriesOf({ launch, node, entry, unstartable }: ServerSpec): Entry[] {
  const run = launch.kind === 'command' && node && !unstartable ? commandEntry(launch, node) : undefined;
  return [entry, run?.file === entry?.file ? undefined : run].filter((each) => each !== undefined);
}

function commandEntry({ command, args, cwd, startsIn }: CommandLaunch, node: SourceNode): Entry | undefined {
  const locate = (word: string, folder: string, named: SourceNode): Entry | undefined => {
    const file = resolve(cwd, folder, word);
    // From a folder of the user's, a relative path names nothing of the plugin's.
    const isAnchored = startsIn === undefined || file === resolve('/', folder, word);
    return isAnchored && !file.includes('${') ? { file, node: named } : undefined;
  };
  if (!INTERPRETER.test(basename(command)))
    return /[\\/]/.test(command) ? locate(command, '.', node.at('command')) : undefined;
  let folder = '.';
  for (const [index, word] of args.entries()) {
    const before = args[index - 1] ?? '';
    if (/^(-[cemp]|--eval|--print)$/.test(word)) return undefined;
    if (FOLDER_FLAGS.includes(before)) folder = word;
    folder = /^--(?:directory|cwd)=(.*)/.exec(word)?.[1] ?? folder;
    if (word.startsWith('-') || word === 'run' || VALUE_FLAGS.includes(before)) continue;
    if (!SCRIPT.test(word) || /^\w\w+:/.test(word)) return undefined;
    const named = node.at('args').items.find(({ text }) => text?.endsWith(basename(word)));
    return locate(word, folder, named ?? node.at('args'));
  }
  return undefined;
}

/** Such a hook may build or download the server on the user's machine. */
export const hasSetupHook = ({ dir }: Plugin): boolean =>
  /"(SessionStart|Setup)"/.test(readIfExists(join(dir, 'hooks/hooks.json')) ?? '');

const BUILD_FILES = ['Makefile', 'justfile', 'Cargo.toml', 'go.mod', 'pom.xml', 'build.gradle', 'build.sh'];

export function mayBeBuilt(file: string, plugin: Plugin): boolean {
  if (plugin.settings.build) return true;
  const scripts = packagesAbove(dirname(file), topOf(plugin)).flatMap(({ manifest }) => manifest.at('scripts').entries);
  if (scripts.some(([name]) => /build|bundle|compile|pack|^prepare$|install$|mcpb|dxt/.test(name))) return true;
  return filesAbove(dirname(file), topOf(plugin), ...BUILD_FILES).length > 0;
}
