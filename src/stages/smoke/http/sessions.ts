// What the streamable HTTP transport demands of a server that gives out session ids.
import type { HttpFlaw } from './flaw.ts';
import { type Address, isServed, openSession, send } from './request.ts';

const LIST = { id: 1, method: 'tools/list' };
const UNKNOWN_ID = '00000000-0000-4000-8000-000000000000';

export async function checkSessions(address: Address): Promise<HttpFlaw | undefined> {
  const session = await openSession(address);
  if (!session?.['mcp-session-id'] || !isServed(await send(address, session, LIST))) return undefined;

  const unknown = await send(address, { ...session, 'mcp-session-id': UNKNOWN_ID }, LIST);
  // A server that serves any id keeps nothing in its sessions, and so no client is the worse for it.
  if (!unknown || isServed(unknown)) return undefined;
  if (unknown.status !== 404)
    return {
      rule: 'smoke.session',
      message: `answers HTTP ${unknown.status} for a session that it does not know, so after a restart its clients do not reconnect`,
      fix: 'answer 404, which tells a client to start a new session',
      detail: `to see it again, POST tools/list with Mcp-Session-Id: ${UNKNOWN_ID}`,
    };

  const ending = await send(address, session);
  if (!ending || ending.status >= 300) return undefined;
  const ended = await send(address, session, LIST);
  if (!ended || ended.status === 404) return undefined;
  return {
    rule: 'smoke.session',
    message: `answers HTTP ${ended.status} for a session that its client has ended`,
    fix: 'forget a session when it is deleted, and answer 404 for it from then on',
    detail: 'to see it again, DELETE a session, and then POST tools/list with its Mcp-Session-Id',
  };
}
