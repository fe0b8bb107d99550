// A server that the settings start as a service. For made-up calls it is started like any other, so that all it does is seen.

import { servicesNamedIn } from '../plugin/service.ts';
import type { Site } from '../toolchain/copy/site.ts';
import { prepare } from '../toolchain/prepare.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { contain, type Walls } from './containment.ts';
import type { PooledServer } from './pooled-server.ts';
import { launchOf } from './services/launch.ts';
import type { Services } from './services/services.ts';
import type { StartPlan } from './start-plan.ts';

interface Context {
  site: Site;
  services: Services;
  toolchain: Toolchain;
}

/** How to start it inside given walls. Undefined where no service is behind its address. */
export function planAsService(
  server: PooledServer,
  { site, services, toolchain }: Context,
): ((walls: Walls) => Promise<StartPlan>) | undefined {
  const { plan } = server;
  const remote = server.spec.launch;
  if (!plan || remote.kind !== 'remote') return undefined;
  const named = servicesNamedIn([remote.url]);
  const own = services.commands.all.find(({ spec }) => named.includes(spec.id));
  if (!own) return undefined;
  const { url, transport, headers } = services.withAddresses(remote);
  const http = { transport, headers, path: url.replace(/^\w+:\/\/[^/]*\/?/, '/') };
  return async (walls) => {
    const launch = site.movedLaunch(services.withAddresses(launchOf(own.spec)));
    const runnable = await prepare(launch, site.plugin, toolchain);
    // It may listen on the service's port, which then must be free inside.
    const ports = walls.ports?.filter((port) => port !== own.service.port);
    const within = await contain(runnable, site.plugin, toolchain, { ...walls, ports });
    return { ...plan, ...within, variables: site.moved(plan.variables), http };
  };
}
