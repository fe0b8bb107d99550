import { join } from 'node:path';
import type { HostName } from '../../core/hosts.ts';
import { readIfExists } from '../../util/files.ts';
import { simpleCommands } from '../shell/commands.ts';
import { type Script, scriptsIn } from '../shell/scripts.ts';
import { argumentsOf, type Hook } from './hook.ts';

/** What stands for the plugin's folder in each host's commands. */
export const ROOT_VARIABLES: Record<HostName, [string, ...string[]]> = {
  claude: ['CLAUDE_PLUGIN_ROOT'],
  codex: ['PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT'],
  gemini: ['extensionPath'],
  copilot: ['PLUGIN_ROOT', 'COPILOT_PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT'],
  cursor: ['CURSOR_PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT'],
};

/** Cursor starts these in the user's project, unlike a plugin's other hooks. */
export const isCursorStop = ({ host, event }: Hook): boolean =>
  host === 'cursor' && ['stop', 'subagentStop'].includes(event);

/** The folder of the plugin at `dir` that the hook starts in. Undefined where it starts in the user's project. */
export function findStartFolder({ host, node }: Hook, dir: string): string | undefined {
  if (host === 'cursor') return dir;
  if (host !== 'copilot') return undefined;
  const cwd = node.at('cwd').text;
  if (cwd === undefined) return dir;
  const below = /^\$\{\w*PLUGIN_ROOT\}(.*)/.exec(cwd)?.[1];
  return below === undefined ? undefined : join(dir, below);
}

export function scriptsOf(hook: Hook, dir: string): Script[] {
  const node = hook.command;
  const args = argumentsOf(hook);
  // Gemini CLI puts in the separator before a shell sees the line.
  const line = (node.text ?? '').replace(/\$\{(\/|pathSeparator)\}/g, '/');
  const folders = Object.fromEntries(ROOT_VARIABLES[hook.host].map((name) => [name, dir]));
  return scriptsIn(args ? [[line, ...args]] : simpleCommands(line), {
    subject: 'the hook',
    at: node.valuePlace,
    folders,
    startsIn: findStartFolder(hook, dir),
  });
}

/** Its command line, and the text of the scripts that this runs. */
export const sourceOf = (hook: Hook, dir: string): string =>
  [hook.command.text, ...scriptsOf(hook, dir).map(({ file }) => file && readIfExists(file))].join('\n');
