// What a hook's own entry and its event change about how its process starts.
import { resolve } from 'node:path';
import type { Hook } from '../../../plugin/hooks/hook.ts';
import { findStartFolder, isCursorStop } from '../../../plugin/hooks/scripts.ts';
import type { Environment } from '../../../system/environment.ts';
import { isDirectory } from '../../../util/files.ts';
import { mapStrings } from '../../../util/json.ts';

interface Folders {
  /** Where the plugin is installed. */
  root: string;
  project: string;
}

export function chooseFolder(hook: Hook, { root, project }: Folders): string {
  // One with a relative path has lint's warning, and is run from where that path works.
  if (isCursorStop(hook) && hook.command.text?.includes('PLUGIN_ROOT')) return project;
  const inProject = hook.host === 'copilot' ? hook.node.at('cwd').text : undefined;
  const folder = findStartFolder(hook, root) ?? resolve(project, inProject ?? '.');
  return isDirectory(folder) ? folder : project;
}

/** Only Copilot CLI lets a hook set variables. */
export function readOwnVariables({ host, node }: Hook, { root }: Folders): Environment {
  if (host !== 'copilot') return {};
  return mapStrings(node.at('env').textsByKey, (text) => text.replace(/\$\{(CLAUDE_)?PLUGIN_ROOT\}/g, () => root));
}
