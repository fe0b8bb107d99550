// The hooks that run as a session starts, and may make what the plugin's other parts need.
import type { Hook } from '../../plugin/hooks/hook.ts';
import { sourceOf } from '../../plugin/hooks/scripts.ts';
import type { Plugin } from '../../plugin/plugin.ts';

export const START_EVENTS = ['Setup', 'SessionStart', 'sessionStart'];

const INSTALLS =
  /\b(npm|pnpm|yarn|bun|pip3?|uv|cargo|go)["', []{1,4}(install|ci|sync|add|build|run build|pip)\b|\b(curl|wget) /;

/** A reason, where one of them downloads something, which it cannot do in the sandbox. */
export function whatStartInstalls(hooks: Hook[], { dir }: Plugin): string | undefined {
  const installer = hooks.find((hook) => START_EVENTS.includes(hook.event) && INSTALLS.test(sourceOf(hook, dir)));
  return installer && `its ${installer.event} hook may install what it needs`;
}
