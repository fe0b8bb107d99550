// Whether something that a hook did not find is the plugin's own.

import { existsSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import { tellsToInstall } from '../../plugin/documented.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { ParsedError } from '../../servers/errors/parse.ts';
import { isInside } from '../../util/files.ts';
import { escapeRegExp } from '../../util/secrets.ts';

const PATH = /(?<![\w:/$])(?:\.{0,2}\/|\w[\w.-]{0,200}\/)[\w@./-]{1,1000}/g;
const SCRIPT = /\.(sh|py|[cm]?[jt]s|rb)$/;
/** What a hook keeps for itself, and does not have on its first run. */
const STATE = /(^|\/)\.[^/]+$|\.(log|lock|state|cache|pid)$/;

/** For a line that says that a file was not found. `root` is where the plugin is installed. */
export function namesOwnFile(line: string, plugin: Plugin, root: string, hasEndedWell: boolean): boolean {
  // A shell and Python start their messages with the script's own name.
  const message = line.replace(/^\S+: (line )?\d+: /, '');
  if (/\$\{?\w{0,20}PLUGIN_ROOT/.test(message)) return true;
  return (message.match(PATH) ?? []).some((path) => {
    if (isAbsolute(path) && isInside(join(root, '..'), path)) {
      if (hasEndedWell && (existsSync(path) || STATE.test(path))) return false;
      return !/\/(node_modules|\.?venv)\//.test(path) || /Cannot find/.test(line);
    }
    // Its author's own path, one from the project's folder, or one after a variable that is empty.
    const fromProject = path.replace(/^.*\/home\/project\//, '');
    const mayBeOwn = /^\/?hooks\//.test(fromProject) || SCRIPT.test(path);
    if (mayBeOwn && plugin.files.includes(join(plugin.dir, fromProject))) return true;
    return !hasEndedWell && SCRIPT.test(path) && plugin.files.some((file) => basename(file) === basename(path));
  });
}

export function isOwnModule(module: string, { name, dir, files }: Plugin): boolean {
  const [top = ''] = module.split('.');
  const bare = (text: string) => text.replaceAll('-', '_');
  if ([name, basename(dir)].map(bare).includes(top)) return true;
  const isNamed = new RegExp(`/${escapeRegExp(top)}(\\.py$|/[^/]+\\.py$)`);
  return files.some((file) => isNamed.test(file.slice(dir.length)));
}

/** Whether Python says that it lacks pip, or a package that the plugin tells its users to install. */
export function lacksDocumentedModule({ message }: ParsedError, plugin: Plugin): boolean {
  const module = /No module named '?([\w.]+)/.exec(message)?.[1];
  // With no quotes, these are the words of `python -m pip`, which a user's Python has.
  return module !== undefined && (message.includes('No module named pip') || tellsToInstall(module, plugin));
}
