// Claude Code's `if`, a rule such as Bash(git *) that narrows a hook to some calls.
import { basename, join, relative } from 'node:path';
import { isToolEvent } from '../../../plugin/hooks/events.ts';
import type { Hook } from '../../../plugin/hooks/hook.ts';
import { simpleCommands } from '../../../plugin/shell/commands.ts';
import { globMatcher } from '../../../system/glob.ts';
import { type JsonObject, objectOf } from '../../../util/json.ts';
import { escapeRegExp } from '../../../util/secrets.ts';

export interface Condition {
  tool: string;
  pattern?: string;
}

export function conditionOf({ host, node }: Hook): Condition | undefined {
  const rule = host === 'claude' ? node.at('if').text : undefined;
  if (!rule) return undefined;
  const [, tool = rule, pattern] = /^([^(]+)\((.*)\)$/s.exec(rule) ?? [];
  return { tool, pattern: pattern?.replace(/:\*$/, ' *') };
}

export function meetsCondition(hook: Hook, event: JsonObject): boolean {
  const { tool, pattern } = conditionOf(hook) ?? {};
  if (tool === undefined) return true;
  if (!isToolEvent(hook.host, hook.event) || !wildcards(tool).test(String(event.tool_name))) return false;
  const { command, file_path: file } = objectOf(event.tool_input);
  if (pattern === undefined) return true;
  if (typeof command === 'string')
    return simpleCommands(command).some((words) => wildcards(pattern).test(words.join(' ')));
  if (typeof file !== 'string') return true;
  const matches = globMatcher(`the rule ${pattern}`, [pattern.replace(/^\.?\//, '')]);
  return matches(relative(String(event.cwd), file)) || matches(basename(file));
}

/** A last " *" may also stand for nothing. */
const wildcards = (pattern: string): RegExp =>
  new RegExp(
    `^${pattern.replace(/ \*$/, '').split(/\*+/, 6).map(escapeRegExp).join('.*')}${pattern.endsWith(' *') ? '( .*)?' : ''}$`,
    's',
  );

/** Arguments that the rule lets through. */
export function inputMeeting({ tool, pattern }: Condition, project: string): JsonObject {
  if (pattern === undefined) return {};
  const example = pattern.replace(/\*\*\//g, '').replace(/\*+/g, 'notes');
  return tool === 'Bash' ? { command: example } : { file_path: join(project, example.replace(/^[~.]?\/+/, '')) };
}
