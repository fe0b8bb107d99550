// An HTTP server is shared, so it has to take a second client while the first is connected.

import { asFault, Fault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import { runsAsService } from '../../plugin/own-servers.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { ServerHost } from '../../servers/host.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';

const IGNORED = { onFault() {}, onStart() {}, onStderr() {} };

/** Only for a server that the gate started as a service: anybody else's may limit its sessions on purpose. */
export async function checkSecondClient({ spec, host }: PooledServer, plugin: Plugin): Promise<Problem[]> {
  if (!host || !runsAsService(spec, plugin)) return [];
  const first = await host.start().catch(asFault);
  if (first instanceof Fault) return [];

  const other = new ServerHost(host.plan, IGNORED);
  const second = await other.start().catch(asFault);
  await other.stop();
  if (!(second instanceof Fault)) return [];
  // A server that is down refuses everybody, which other rules report.
  const listed = await host.use((connection) => connection.list(host.plan.timeout)).catch(asFault);
  if (listed instanceof Fault) return [];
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
