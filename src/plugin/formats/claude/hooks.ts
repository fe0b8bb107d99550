import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { isObject } from '../../../util/json.ts';
import { oneOrMore } from '../../expect.ts';
import { kindOf } from '../../hooks/events.ts';
import { type Hook, hooksIn } from '../../hooks/hook.ts';
import { sharersOf, standardHooksFile } from '../../hooks/standard-file.ts';
import { unknownEvents } from '../../hooks/unknown-event.ts';
import type { ReadContext } from '../../plugin.ts';
import type { Skill } from '../../skill.ts';
import { componentPath, inlineIn, isPresent } from './paths.ts';
import { hasShape, readJson } from './shape.ts';

const SHAPES = new Map([
  ['command', 'hook.command'],
  ['http', 'hook.http'],
  ['mcp_tool', 'hook.mcp_tool'],
  ['prompt', 'hook.prompt'],
  ['agent', 'hook.prompt'],
]);

export function readHooks(
  manifest: SourceNode | undefined,
  entries: SourceNode[],
  { dir, problems }: ReadContext,
): Hook[] {
  const standard = standardHooksFile(dir);
  const files = new Set([standard].filter(isPresent));
  for (const node of manifest ? oneOrMore(manifest.at('hooks')) : []) {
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
  for (const events of mappings) {
    problems.push(...unknownEvents('claude', events, sharersOf('claude', events.file, dir)));
    for (const [event, matchers] of events.entries)
      if (kindOf('claude', event)) hasShape(matchers, 'matchers', problems);
  }
  const isForOthers = ({ event, node }: Hook) =>
    !kindOf('claude', event) && sharersOf('claude', node.file, dir).some((host) => kindOf(host, event));
  const hooks = mappings.flatMap((events) => hooksIn('claude', events)).filter((hook) => !isForOthers(hook));
  for (const { node } of hooks) checkHandler(node, problems);
  return hooks;
}

/** Frontmatter that parsed only at a second try has no places to point at. */
export function hooksOfSkill({ markdown, forgiven }: Skill): Hook[] {
  const events = forgiven ? undefined : markdown.frontmatter?.at('hooks');
  return events ? hooksIn('claude', events).map((hook) => ({ ...hook, isOfSkill: true })) : [];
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
