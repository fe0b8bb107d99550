import { hooksOf, isCommandHook } from '../../plugin/hooks/hook.ts';
import { isPrimary, type LiveContext, whyLeftOut } from '../context.ts';
import type { StageResult } from '../result.ts';
import { isMissing } from '../sandboxes.ts';
import { notRun, resultOf } from './verdict.ts';

export async function run(context: LiveContext): Promise<StageResult> {
  if (!isPrimary(context)) return {};
  const { plugin, withheld } = context;
  const hooks = hooksOf(plugin).filter(isCommandHook);
  if (hooks.length === 0) return { sections: { hooks: [] } };
  const none = (...why: Parameters<typeof notRun>) =>
    resultOf(
      plugin,
      hooks.map((hook) => [hook, notRun(...why)]),
    );
  if (withheld) return none('withheld', withheld);
  const notAsked = whyLeftOut(context, 'hooks');
  if (notAsked) return none('not-asked', notAsked);
  const sandbox = await context.sandboxes.for(plugin);
  if (isMissing(sandbox)) return none('no-sandbox', `${sandbox.why}. To run them, ${sandbox.fix}`);
  return (await import('./try-all.ts')).tryAll(context, hooks, sandbox);
}
