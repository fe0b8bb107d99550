import type { Expected } from '../../core/expected.ts';
import { narrowingOptions } from '../../core/options.ts';
import { hooksOf, isCommandHook } from '../../plugin/hooks/hook.ts';
import { isOwnServer } from '../../plugin/own-servers.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { missingVariables, readVariables } from '../../servers/variables.ts';
import type { PluginRun } from '../../stages/context.ts';
import { isMissing } from '../../stages/sandboxes.ts';
import { getsNoSecrets } from '../../system/ci-event.ts';
import { redact } from '../../util/secrets.ts';

const ALL_STAGES = ['smoke', 'hooks', 'package', 'base', 'hosts'];

/** `started` is undefined where the embedded runtime started none, as for `lint`. */
export async function expectedOf(run: PluginRun, started: PooledServer[] | undefined): Promise<Expected> {
  const { plugin, options } = run;
  const servers = (started ? plugin.servers : [])
    .filter((spec) => isOwnServer(spec, plugin))
    .map(({ id, at, launch, unstartable }) => {
      const { down: fault, isUnsupported: cannotRunHere } = started?.find(({ spec }) => spec.id === id) ?? {};
      const isUnsupported = launch.kind === 'remote' || cannotRunHere || unstartable !== undefined || undefined;
      // Kotoba's own rules give the cause, at its line.
      const isKotoba = launch.kind === 'kotoba';
      return { id, at, isUnsupported, down: fault && { rule: isKotoba ? 'any' : fault.rule, fix: redact(fault.fix) } };
    });
  const leftOut = stagesLeftOut(run);
  const runs = (stage: string) => started && ![...leftOut, ...plugin.settings.skip].includes(stage);
  const hasLocalServer = plugin.servers.some(({ launch }) => launch.kind !== 'remote');
  const needsSandbox = (runs('smoke') && hasLocalServer) || (runs('hooks') && hooksOf(plugin).some(isCommandHook));
  const sandbox = needsSandbox && !run.withheld ? await run.sandboxes.for(plugin) : undefined;
  const noSandbox = sandbox && isMissing(sandbox) ? sandbox : undefined;
  // No change to a plugin gives a machine a sandbox, so there a gap must not fail the run, not even as a warning.
  const mustStayQuiet = noSandbox && plugin.settings.failOn === 'warning' && !plugin.settings.rules['run.incomplete'];
  const formats = plugin.parts.map(({ format }) => format);
  return {
    at: plugin.at,
    servers,
    accepted: plugin.settings.skip.filter((stage) => !options.skip?.includes(stage)),
    leftOut: mustStayQuiet ? ALL_STAGES : leftOut,
    // That one leaves out whole plugins, and nothing of this one.
    isNarrowed: plugin.hasReplacedServer || narrowingOptions(options).some((key) => key !== 'changedOnly'),
    excuse: noSandbox?.fix ?? (started && excuseFor(run)),
    hasHookEvals: started !== undefined && plugin.evals.some(({ definition }) => definition?.target.kind === 'hook'),
    isOfUnknownHost: started !== undefined && formats.every((format) => format === 'other'),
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

function excuseFor({ plugin, withheld }: PluginRun): string | undefined {
  if (withheld) return 'run the gate on pull_request, where its code may run';
  const { given, unset } = readVariables(plugin.settings.env, {});
  const lacking = [...unset, ...plugin.servers.flatMap(({ launch }) => missingVariables(launch, given))];
  return getsNoSecrets(lacking) ? 'run it again from a branch of the repository, which gets the secrets' : undefined;
}
