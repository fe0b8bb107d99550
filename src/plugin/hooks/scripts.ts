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
};

export function scriptsOf(hook: Hook, dir: string): Script[] {
  const node = hook.node.at('command');
  const args = argumentsOf(hook);
  // Gemini CLI puts in the separator before a shell sees the line.
  const line = (node.text ?? '').replace(/\$\{(\/|pathSeparator)\}/g, '/');
  const folders = Object.fromEntries(ROOT_VARIABLES[hook.host].map((name) => [name, dir]));
  return scriptsIn(args ? [[line, ...args]] : simpleCommands(line), {
    subject: 'the hook',
    at: node.valuePlace,
    folders,
  });
}

/** Its command line, and the text of the scripts that this runs. */
export const sourceOf = (hook: Hook, dir: string): string =>
  [hook.node.at('command').text, ...scriptsOf(hook, dir).map(({ file }) => file && readIfExists(file))].join('\n');
