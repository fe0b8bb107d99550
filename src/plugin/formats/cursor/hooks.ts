import { posix } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readDoc } from '../../../source/read.ts';
import { isFile } from '../../../util/files.ts';
import { kindOf } from '../../hooks/events.ts';
import { GROUPING_HOSTS, type Hook, hooksIn } from '../../hooks/hook.ts';
import { isCursorStop, scriptsOf } from '../../hooks/scripts.ts';
import { MANIFESTS } from '../../hooks/standard-file.ts';
import { unknownEvents } from '../../hooks/unknown-event.ts';
import { findPaths, hasShape } from '../../host-manifest.ts';
import { findFirstFile } from '../../host-marketplace.ts';
import type { ReadContext } from '../../plugin.ts';
import { inlineIn } from '../claude/paths.ts';

/** `field` is the manifest's `hooks`. */
export function readHooks(field: SourceNode, context: ReadContext): Hook[] {
  const { dir, problems } = context;
  const [file] = findPaths(field, ['hooks/hooks.json'], context);
  const root = file ? readDoc(file, problems) : inlineIn(field)[0];
  if (!root) return [];
  const events = file || root.at('hooks').value !== undefined ? root.at('hooks') : root;
  const all = hooksIn('cursor', events);
  const hooks = all.filter((hook) => kindOf('cursor', hook.event) && !isInGroup(hook));
  const foreign = all.find(
    (hook) => isInGroup(hook) || hook.node.at('bash').text || GROUPING_HOSTS.some((host) => kindOf(host, hook.event)),
  );
  if (foreign) {
    // Nothing says that another host's file is meant for Cursor too, unless the manifest names it.
    const isOtherHosts = field.value === undefined && findFirstFile(dir, Object.values(MANIFESTS));
    if (!isOtherHosts) problems.push(reportForeign(foreign, field));
    return hooks;
  }
  if (file) hasShape(root, 'cursor-hooks', problems);
  problems.push(...unknownEvents('cursor', events, []), ...hooks.flatMap((hook) => checkStopScript(hook, dir)));
  return hooks;
}

const isInGroup = ({ node, matcher }: Hook): boolean => node.label !== matcher.parent.label;

function reportForeign({ event, node }: Hook, field: SourceNode): Problem {
  return {
    rule: 'cursor.hooks',
    at: field.text === undefined ? node.place : field.valuePlace,
    message: `the ${event} hook is written in another host's format, so it may never run in Cursor`,
    fix: 'give Cursor a hooks file of its own, such as { "version": 1, "hooks": { "sessionStart": [{ "command": … }] } }',
  };
}

function checkStopScript(hook: Hook, dir: string): Problem[] {
  if (!isCursorStop(hook) || hook.command.text?.includes('PLUGIN_ROOT')) return [];
  const script = scriptsOf(hook, dir).find(({ file }) => file && isFile(file));
  if (!script) return [];
  return [
    {
      rule: 'hook.relative-path',
      severity: 'warning',
      at: script.at,
      message: `Cursor starts a ${hook.event} hook in the user's project, where it does not find ${script.path}`,
      fix: `change it to "\${CURSOR_PLUGIN_ROOT}/${posix.normalize(script.path)}"`,
    },
  ];
}
