import type { Expected } from '../../core/expected.ts';
import type { Fault } from '../../core/fault.ts';
import { narrowingOptions } from '../../core/options.ts';
import { hooksOf, isCommandHook } from '../../plugin/hooks/hook.ts';
import { isOwnServer } from '../../plugin/own-servers.ts';
import { isListening } from '../../servers/guess/wants.ts';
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
    .map(({ id, at, launch, unstartable }) => {
      const fault = down?.get(id);
      const servesHttp =
        launch.kind === 'remote' || (fault?.rule === 'server.skipped' && isListening(fault.detail ?? ''));
      const isUnsupported = servesHttp || unstartable !== undefined || undefined;
      // Kotoba's own rules give the cause, at its line.
      const isKotoba = launch.kind === 'kotoba';
      return { id, at, isUnsupported, down: fault && { rule: isKotoba ? 'any' : fault.rule, fix: redact(fault.fix) } };
    });
  const leftOut = stagesLeftOut(run);
  const runs = (stage: string) => down && ![...leftOut, ...plugin.settings.skip].includes(stage);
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
    excuse: noSandbox?.fix ?? (down && excuseFor(run)),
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

function excuseFor({ plugin, withheld }: PluginRun): string | undefined {
  if (withheld) return 'run the gate on pull_request, where its code may run';
  const { given, unset } = readVariables(plugin.settings.env, {});
  const lacking = [...unset, ...plugin.servers.flatMap(({ launch }) => missingVariables(launch, given))];
  return getsNoSecrets(lacking) ? 'run it again from a branch of the repository, which gets the secrets' : undefined;
}
