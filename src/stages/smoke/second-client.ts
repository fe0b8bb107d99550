// An HTTP server is shared, so it has to take a second client while the first is connected.

import { asFault, Fault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import { runsAsService } from '../../plugin/own-servers.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { Instance } from '../../servers/instance.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';

/** Only for a server that the gate started as a service: anybody else's may limit its sessions on purpose. */
export async function checkSecondClient({ spec, instance }: PooledServer, plugin: Plugin): Promise<Problem[]> {
  if (!instance || !runsAsService(spec, plugin)) return [];
  const first = await instance.start().catch(asFault);
  if (first instanceof Fault) return [];

  const other = new Instance(instance.plan, {}, instance.era);
  const second = await other.start().catch(asFault);
  await other.stop();
  if (!(second instanceof Fault)) return [];
  // A server that is down refuses everybody, which other rules report.
  if ((await instance.listTools()) instanceof Fault) return [];
  return [
    {
      rule: 'smoke.second-client',
      at: spec.at,
      message: `server ${spec.id} refuses a second client while the first is connected`,
      fix: 'create a new server object and transport for each session',
      detail: [`it ${second.message}`, second.detail].filter(Boolean).join('\n'),
    },
  ];
}
