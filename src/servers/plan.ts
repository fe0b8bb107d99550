// Decides whether a declared server is started, and makes it ready.

import { Fault } from '../core/fault.ts';
import { isDependency, ownPackage } from '../plugin/own-packages.ts';
import { isPinned, type ServerSpec } from '../plugin/server.ts';
import type { Site } from '../toolchain/copy/site.ts';
import { needsPacking, prepare } from '../toolchain/prepare.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { listSome } from '../util/text.ts';
import type { Services } from './services/services.ts';
import type { StartPlan } from './start-plan.ts';
import { Translator } from './translator.ts';
import { missingVariables, type Variables } from './variables.ts';

export const skipped = (why: string, fix: string, detail?: string): Fault =>
  new Fault('server.skipped', `was not started: ${why}`, fix, detail);

export function needsSecrets(missing: string[], detail?: string): Fault {
  const names = listSome(missing);
  return skipped(
    `it needs ${names}`,
    `set ${names} where the gate runs, and list ${missing.length === 1 ? 'it' : 'them'} under env in plugin-gate.yaml`,
    detail,
  );
}

/** Throws a fault for a server that is not to be started, or that cannot be installed or built. */
export async function planStart(
  spec: ServerSpec,
  { plugin, moved, movedLaunch, protect }: Site,
  variables: Variables,
  {
    toolchain,
    services,
    kotobaVersion = 'latest',
  }: { toolchain: Toolchain; services: Services; kotobaVersion?: string },
): Promise<StartPlan> {
  const { id, chosen } = spec;
  const entry = spec.entry && { ...spec.entry, file: moved(spec.entry.file) };
  const unstartable = (await needsPacking({ ...spec, entry }, plugin, toolchain))
    ? `the build does not make ${spec.entry?.node.text}, and the gate does not pack the bundle`
    : spec.unstartable;
  if (unstartable)
    throw skipped(
      unstartable,
      spec.howToStart ?? `say how to start it in plugin-gate.yaml: servers: { ${id}: { command: …, args: […] } }`,
    );
  const launch =
    spec.launch.kind === 'remote'
      ? spec.launch
      : movedLaunch({ ...spec.launch, env: { ...spec.launch.env, ...variables.overrides } });
  const known = { ...variables.given, ...variables.overrides };
  const referenced = missingVariables(launch, known);
  const site = launch.kind === 'remote' ? undefined : { plugin, moved };
  const base = {
    id,
    variables: site?.moved(known) ?? known,
    timeout: plugin.settings.callTimeout,
    translator: new Translator(toolchain.copies, services, site),
    upstreams: services.upstreams,
  };
  if (launch.kind === 'remote') {
    if (!chosen)
      throw skipped(
        'it is remote',
        `to contact it, add to plugin-gate.yaml: servers: { ${id}: { url: "${launch.url}" } }`,
      );
    if (referenced.length > 0) throw needsSecrets(referenced);
    return { ...base, launch, missing: [] };
  }
  if (
    launch.kind === 'package' &&
    !chosen &&
    !isPinned(launch) &&
    !ownPackage(launch, plugin) &&
    !isDependency(launch, plugin)
  ) {
    const spec = `${launch.registry}:${launch.name}`;
    throw skipped(
      `${launch.name} is a third-party package with no pinned version`,
      `pin its version, or add to plugin-gate.yaml: servers: { ${id}: { package: "${spec}" } }`,
    );
  }
  const missing = [...new Set([...referenced, ...variables.unset])];
  if (launch.kind === 'kotoba') {
    const { hostCommand } = await import('./kotoba/command.ts');
    const command = await hostCommand({ mode: 'serve', sources: [launch.source] }, kotobaVersion, plugin, toolchain);
    return { ...base, launch: { ...command, env: launch.env }, missing, isAdapted: true, shield: await protect() };
  }
  return { ...base, launch: await prepare(launch, plugin, toolchain), missing, shield: await protect() };
}
