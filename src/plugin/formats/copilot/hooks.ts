// Copilot CLI reads a hooks file whole or not at all.
import { resolve } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { isDirectory, isInside, relativePath } from '../../../util/files.ts';
import { kindOf } from '../../hooks/events.ts';
import { GROUPING_HOSTS, type Hook, hooksIn, isCommandHook } from '../../hooks/hook.ts';
import { unknownEvents } from '../../hooks/unknown-event.ts';
import { hasShape } from '../../host-manifest.ts';
import type { ReadContext } from '../../plugin.ts';

/** `root` is a hooks file, or the manifest's field, which holds the events with no wrapper. */
export function readHooks(root: SourceNode | undefined, { dir, problems }: ReadContext): Hook[] {
  if (!root) return [];
  const isFile = root.path.length === 0;
  const events = isFile ? root.at('hooks') : root;
  const hooks = hooksIn('copilot', events).filter(({ event }) => kindOf('copilot', event));
  const mistakes: Problem[] = [];
  if (isFile) hasShape(root, 'copilot-hooks', mistakes);
  mistakes.push(...events.entries.flatMap(checkIsList));
  for (const hook of hooks) mistakes.push(...checkHandler(hook));
  const [first] = mistakes;
  if (first) {
    problems.push({
      ...first,
      rule: 'copilot.hooks',
      message: `Copilot CLI loads none of these hooks, since ${first.message}`,
    });
    return [];
  }
  // A file in Claude Code's style may well serve several hosts, each with events of its own.
  const isShared = hooks.some(({ event }) => kindOf('claude', event));
  problems.push(...unknownEvents('copilot', events, isShared ? [...GROUPING_HOSTS] : []));
  problems.push(...hooks.flatMap((hook) => checkFolder(hook, dir)));
  return hooks;
}

function checkIsList([event, entries]: [string, SourceNode]): Problem[] {
  if (Array.isArray(entries.value) || !kindOf('copilot', event)) return [];
  return [{ rule: 'field.type', at: entries.place, message: `${entries.label} is not a list`, fix: 'put it in [ ]' }];
}

function checkHandler(hook: Hook): Problem[] {
  const { node, event } = hook;
  const mistakes: Problem[] = [];
  if (!hasShape(node, 'copilot-hook', mistakes)) return mistakes;
  const type = node.at('type').text ?? 'command';
  if (type === 'command' && !isCommandHook(hook))
    return [
      { rule: 'field.missing', at: node.place, message: `${node.label} has no command`, fix: 'add bash or command' },
    ];
  if (type !== 'prompt' || /^sessionStart$/i.test(event)) return [];
  const fix = 'remove this hook, or give Copilot CLI a hooks file of its own';
  return [
    {
      rule: 'field.value',
      at: node.at('type').place,
      message: 'only sessionStart takes a hook of the type prompt',
      fix,
    },
  ];
}

/** A relative `cwd` that names a folder of the plugin was meant to lead there. */
function checkFolder({ node, command }: Hook, dir: string): Problem[] {
  const cwd = node.at('cwd');
  const folder = resolve(dir, cwd.text ?? '.');
  if (folder === dir || !isInside(dir, folder) || !isDirectory(folder)) return [];
  return [
    {
      rule: 'hook.relative-path',
      at: command.valuePlace,
      message: `Copilot CLI looks for the hook's cwd, ${cwd.text}, in the user's project, not in the plugin`,
      fix: `change cwd to \${PLUGIN_ROOT}/${relativePath(dir, folder)}`,
    },
  ];
}
