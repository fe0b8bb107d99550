// Codex reads a hooks file whole or not at all.
import { resolve } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readDoc } from '../../../source/read.ts';
import { isFile } from '../../../util/files.ts';
import { isObject } from '../../../util/json.ts';
import { oneOrMore } from '../../expect.ts';
import { kindOf } from '../../hooks/events.ts';
import { type Hook, hooksIn } from '../../hooks/hook.ts';
import { sharersOf, standardHooksFile } from '../../hooks/standard-file.ts';
import { unknownEvents } from '../../hooks/unknown-event.ts';
import { inlineIn } from '../claude/paths.ts';
import { codexPath } from './paths.ts';

const TYPES = ['command', 'mcp_tool', 'prompt', 'agent'];

/** What the manifest names takes the place of hooks/hooks.json. */
export function readHooks(manifest: SourceNode | undefined, dir: string, problems: Problem[]): Hook[] {
  const field = manifest?.at('hooks');
  if (!field) return [];
  const standard = standardHooksFile(dir);
  const named = oneOrMore(field).flatMap((node) => {
    // Where Codex ignores a path it uses the default one.
    const isStandard = node.text !== undefined && resolve(dir, node.text) === standard && isFile(standard);
    return isStandard ? standard : (codexPath(node, dir, problems, 'file') ?? []);
  });
  const files = [...new Set(field.value === undefined ? [standard] : named)].filter(isFile);
  const roots = [...files.flatMap((file) => readDoc(file, problems) ?? []), ...inlineIn(field)];
  return roots.flatMap((root) => {
    const events = root.at('hooks');
    const hooks = hooksIn('codex', events).filter(({ event }) => kindOf('codex', event));
    const refusal = refusalOf(root, hooks);
    const sharers = sharersOf('codex', root.file, dir);
    // Claude Code's reader says the same of a file that it loads too.
    if (!sharers.includes('claude')) problems.push(...unknownEvents('codex', events, sharers));
    if (!refusal) return hooks;
    problems.push(refusal);
    return [];
  });
}

function refusalOf(root: SourceNode, hooks: Hook[]): Problem | undefined {
  const refuse = (node: SourceNode, why: string, fix: string, edit?: Problem['edit']): Problem => ({
    rule: 'codex.hooks',
    at: node.place,
    message: `Codex loads none of these hooks, since ${why}`,
    fix,
    edit,
  });
  const [key, stranger] = root.entries.find(([name]) => name !== 'hooks' && name !== 'description') ?? [];
  if (key && stranger) {
    if (kindOf('codex', key))
      return refuse(stranger, 'the events are not under hooks', 'put them inside { "hooks": { ... } }');
    const edit = key === '$schema' ? ({ kind: 'remove', node: stranger } as const) : undefined;
    return refuse(stranger, `it takes only description and hooks, and not ${key}`, `remove ${key}`, edit);
  }
  const events = root.at('hooks');
  if (!isObject(root.value) || (events.value !== undefined && !isObject(events.value)))
    return refuse(events, 'hooks is not a mapping of events', 'write it as { "hooks": { "Stop": [ ... ] } }');
  const notList = events.entries.find(([event, { value }]) => kindOf('codex', event) && !Array.isArray(value))?.[1];
  if (notList) return refuse(notList, `${notList.label} is not a list`, 'put it in [ ]');
  for (const { node } of hooks) {
    const [type, timeout] = [node.at('type'), node.at('timeout')];
    if (!TYPES.includes(type.text ?? ''))
      return refuse(
        type,
        `${type.label} is none of ${TYPES.join(', ')}`,
        'change it, or give Codex a hooks file of its own',
      );
    if (type.text === 'command' && node.at('command').text === undefined)
      return refuse(node, `${node.label} has no command`, 'add command');
    if (!Number.isInteger(timeout.value ?? 0))
      return refuse(timeout, `${timeout.label} is not a whole number`, 'give it in whole seconds');
  }
  return undefined;
}
