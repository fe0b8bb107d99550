import type { Expected } from '../../core/expected.ts';
import type { Fault } from '../../core/fault.ts';
import { narrowingOptions } from '../../core/options.ts';
import { hooksOf } from '../../plugin/hooks/hook.ts';
import { isOwnServer } from '../../plugin/own-servers.ts';
import { missingVariables, readVariables } from '../../servers/variables.ts';
import type { PluginRun } from '../../stages/context.ts';
import { isMissing } from '../../stages/sandboxes.ts';
import { getsNoSecrets } from '../../system/ci-event.ts';
import { redact } from '../../util/secrets.ts';

const ALL_STAGES = ['smoke', 'hooks', 'package', 'base', 'hosts'];

/** `down` has the servers that did not start. It is undefined where the embedded runtime started none, as for `lint`. */
export async function expectedOf(run: PluginRun, down: Map<string, Fault> | undefined): Promise<Expected> {
  const { plugin, options } = run;
  const servers = (down ? plugin.servers : [])
    .filter((spec) => isOwnServer(spec, plugin))
    .map(({ id, at }) => {
      const fault = down?.get(id);
      return { id, at, down: fault && { rule: fault.rule, fix: redact(fault.fix) } };
    });
  const leftOut = stagesLeftOut(run);
  const runs = (stage: string) => down && ![...leftOut, ...plugin.settings.skip].includes(stage);
  const hasWork = (runs('smoke') && servers.length > 0) || (runs('hooks') && hooksOf(plugin).length > 0);
  const formats = plugin.parts.map(({ format }) => format);
  return {
    at: plugin.at,
    servers,
    accepted: plugin.settings.skip.filter((stage) => !options.skip?.includes(stage)),
    leftOut,
    // That one leaves out whole plugins, and nothing of this one.
    isNarrowed: plugin.hasReplacedServer || narrowingOptions(options).some((key) => key !== 'changedOnly'),
    excuse: hasWork ? await excuseFor(run) : undefined,
    hasHookEvals: down !== undefined && plugin.evals.some(({ definition }) => definition?.target.kind === 'hook'),
    isOfUnknownHost: down !== undefined && formats.every((format) => format === 'other'),
  };
}

function stagesLeftOut({ options }: PluginRun): string[] {
  if (options.eval !== undefined || options.drillOnly) return ALL_STAGES;
  return [
    ...(options.skip ?? []),
    ...(options.probe === 'off' ? ['smoke'] : []),
    ...(options.pluginSandbox === 'off' ? ALL_STAGES : []),
  ];
}

async function excuseFor({ plugin, sandboxes, withheld }: PluginRun): Promise<string | undefined> {
  if (withheld) return 'run the gate on pull_request, where its code may run';
  const sandbox = await sandboxes.for(plugin);
  if (isMissing(sandbox)) return sandbox.fix;
  const { given, unset } = readVariables(plugin.settings.env, {});
  const lacking = [...unset, ...plugin.servers.flatMap(({ launch }) => missingVariables(launch, given))];
  return getsNoSecrets(lacking) ? 'run it again from a branch of the repository, which gets the secrets' : undefined;
}
