import { HOST_TITLES, parseHost } from '../../core/hosts.ts';
import { CannotRun } from '../../util/errors.ts';
import { isPrimary, type LiveContext, whyLeftOut } from '../context.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { isMissing } from '../sandboxes.ts';
import { findPart } from './part.ts';

export async function run(context: LiveContext): Promise<StageResult> {
  if (!isPrimary(context)) return {};
  const { plugin, withheld } = context;
  const results: StageResult[] = [{ sections: { hosts: [] } }];
  for (const wanted of [...new Set(plugin.settings.loadIn)].flatMap((word) => parseHost(word) ?? [])) {
    const title = HOST_TITLES[wanted.name];
    const part = findPart(plugin, wanted.name);
    const leftOut = withheld ?? whyLeftOut(context);
    // A marketplace's own folder is no plugin.
    if (!part && plugin.parts.some(({ format, incomplete }) => format === wanted.name && !incomplete)) continue;
    if (leftOut || !part) {
      const reason = leftOut ?? `${plugin.name} has no valid manifest for it`;
      const hosts = [{ ...wanted, outcome: 'not-run' as const, reason }];
      results.push(
        { sections: { hosts } },
        skip('hosts', withheld ? 'withheld' : 'not-asked', `${title}, since ${reason}`),
      );
      continue;
    }
    const sandbox = await context.sandboxes.for(plugin);
    if (isMissing(sandbox))
      throw new CannotRun(`load-in needs the sandbox, but ${sandbox.why}. Leave load-in out, or ${sandbox.fix}.`);
    results.push(await (await import('./check-host.ts')).checkHost(context, wanted, part, sandbox));
  }
  return combine(...results);
}
