import { join } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { isObject } from '../../../util/json.ts';
import { nearest } from '../../../util/text.ts';
import type { PluginPart, ReadContext } from '../../plugin.ts';
import { componentPath, inlineIn, isPresent, oneOrMany } from './paths.ts';
import { hasShape, readJson } from './shape.ts';

const EVENTS = `SessionStart Setup UserPromptSubmit UserPromptExpansion PreToolUse PermissionRequest PermissionDenied
  PostToolUse PostToolUseFailure PostToolBatch Notification MessageDisplay SubagentStart SubagentStop TaskCreated
  TaskCompleted Stop StopFailure TeammateIdle InstructionsLoaded ConfigChange CwdChanged DirectoryAdded FileChanged
  WorktreeCreate WorktreeRemove PreCompact PostCompact PreModelSwitch PostModelSwitch Elicitation ElicitationResult
  SessionEnd`.split(/\s+/);
const SHAPES = new Map([
  ['command', 'hook.command'],
  ['http', 'hook.http'],
  ['mcp_tool', 'hook.mcp_tool'],
  ['prompt', 'hook.prompt'],
  ['agent', 'hook.prompt'],
]);

export interface Hooks {
  /** The files that were read for them, sound or not. */
  files: string[];
  handlers: SourceNode[];
}

export interface PartWithHooks extends PluginPart {
  hooks: Hooks;
}

export const hasHooks = (part: PluginPart): part is PartWithHooks => part.format === 'claude' && 'hooks' in part;

export const standardHooksFile = (dir: string): string => join(dir, 'hooks', 'hooks.json');

/** Every handler in a mapping of events. */
export function handlersIn(events: SourceNode): SourceNode[] {
  return events.entries.flatMap(([, matchers]) => matchers.items).flatMap((matcher) => matcher.at('hooks').items);
}

export function readHooks(
  manifest: SourceNode | undefined,
  entries: SourceNode[],
  { dir, problems }: ReadContext,
): Hooks {
  const standard = standardHooksFile(dir);
  const files = new Set([standard].filter(isPresent));
  for (const node of manifest ? oneOrMany(manifest.at('hooks')) : []) {
    const file = componentPath(node, dir, ['.json'], problems);
    if (file) files.add(file);
    if (file !== standard) continue;
    problems.push({
      rule: 'hook.duplicate-file',
      at: node.valuePlace,
      message:
        'hooks/hooks.json is loaded without being named, and some versions of Claude Code refuse it as a duplicate',
      fix: `remove ${node.label}`,
      edit: { kind: 'remove', node },
    });
  }
  const inline = [manifest ?? [], entries].flat().flatMap((each) => inlineIn(each.at('hooks')));
  const mappings = [...[...files].flatMap((file) => eventsInFile(file, problems) ?? []), ...inline];
  for (const [event, matchers] of mappings.flatMap((events) => events.entries)) checkEvent(event, matchers, problems);
  const handlers = mappings.flatMap(handlersIn);
  for (const handler of handlers) checkHandler(handler, problems);
  return { files: [...files], handlers };
}

function eventsInFile(file: string, problems: Problem[]): SourceNode | undefined {
  const root = readJson(file, problems, 'config');
  if (!root) return undefined;
  hasShape(root, 'hooks-file', problems);
  const events = root.at('hooks');
  if (events.value !== undefined) return events;
  if (isObject(root.value) && root.at('modules').value === undefined) {
    const fix = 'put the events inside { "hooks": { ... } }';
    problems.push({ rule: 'field.missing', at: root.place, message: 'hooks is missing', fix });
  }
  return undefined;
}

function checkEvent(event: string, matchers: SourceNode, problems: Problem[]): void {
  if (EVENTS.includes(event)) {
    hasShape(matchers, 'matchers', problems);
    return;
  }
  const unknown = {
    rule: 'hook.event',
    at: matchers.place,
    message: `${event} is not an event, so its hooks never run`,
  } as const;
  const near = nearest(event, EVENTS);
  if (event === 'hooks' && isObject(matchers.value)) {
    problems.push({ ...unknown, fix: 'move the events up one level, out of this second hooks' });
  } else if (near) {
    const bare = (name: string) => name.toLowerCase().replace(/[_-]/g, '');
    const isSure = bare(near) === bare(event) && matchers.parent.at(near).value === undefined;
    const edit = isSure ? ({ kind: 'rename', node: matchers, to: near } as const) : undefined;
    problems.push({ ...unknown, fix: `rename ${event} to ${near}`, edit });
  } else {
    // It may be another host's event, or newer than this list.
    problems.push({
      ...unknown,
      fix: 'use an event that Claude Code has, such as PreToolUse or Stop',
      severity: 'warning',
    });
  }
}

function checkHandler(handler: SourceNode, problems: Problem[]): void {
  const shape = SHAPES.get(handler.at('type').text ?? '');
  if (shape) hasShape(handler, shape, problems);
  const command = handler.at('command');
  const key = /\$\{user_config\.(\w+)\}/.exec(command.text ?? '')?.[1];
  if (key === undefined || handler.at('args').value !== undefined) return;
  problems.push({
    rule: 'hook.user-config',
    at: command.valuePlace,
    message: `Claude Code refuses to put user_config.${key} into a command that a shell runs`,
    fix: `read "$CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}" instead, or pass the value in args`,
  });
}
