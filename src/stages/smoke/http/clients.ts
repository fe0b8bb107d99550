// An HTTP server is shared, so it has to serve each client whatever the others do.
import { Fault } from '../../../core/fault.ts';
import type { Instance } from '../../../servers/instance.ts';
import type { HttpFlaw } from './flaw.ts';

export const ONE_FOR_EACH_CLIENT =
  'create a new server object and transport for each session, or with no sessions for each request';
/** The statuses of a server that limits its clients on purpose. */
const AT_ITS_LIMIT = /HTTP (409|423|429|503)\b/;

/** `first` has listed the tools. `connect` gives another client of the same process. */
export async function checkClients(first: Instance, connect: () => Instance): Promise<HttpFlaw | undefined> {
  const second = connect();
  const third = connect();
  const steps: [client: Instance, message: string][] = [
    [second, 'refuses a second client while the first is connected'],
    [first, 'stops serving its first client once a second has connected'],
    [third, 'refuses a new client once another has left'],
    [first, 'stops serving its first client once another has left'],
  ];
  try {
    for (const [client, message] of steps) {
      if (client === third) await second.stop();
      const fault = await client.listTools();
      if (!(fault instanceof Fault)) continue;
      // If no client is answered in time, the machine may just be busy.
      const other = client === first ? connect() : first;
      if (fault.rule === 'server.timeout' && !(await isAnswering(other, other !== first))) return undefined;
      const severity = AT_ITS_LIMIT.test(fault.message) ? 'warning' : undefined;
      const detail = [`it ${fault.message}`, fault.detail].filter(Boolean).join('\n');
      return { rule: 'smoke.second-client', severity, message, fix: ONE_FOR_EACH_CLIENT, detail };
    }
    return undefined;
  } finally {
    await Promise.all([second.stop(), third.stop()]);
  }
}

async function isAnswering(client: Instance, isTemporary: boolean): Promise<boolean> {
  const listed = await client.listTools();
  if (isTemporary) await client.stop();
  return !(listed instanceof Fault);
}
