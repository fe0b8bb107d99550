// A web page can have its visitor's browser send requests to a server on that visitor's machine.
import type { HttpFlaw } from './flaw.ts';
import { type Address, INITIALIZE, isServed, send } from './request.ts';

const FOREIGN_HOST = 'foreign.invalid';

/** A page has none of the headers that the server's own clients are configured with. */
export async function checkOrigin(address: Address): Promise<HttpFlaw | undefined> {
  const origin = `http://${FOREIGN_HOST}`;
  const flaw = (headers: string): HttpFlaw => ({
    rule: 'smoke.origin',
    message: "serves a request from a foreign Origin, so a web page can call its tools through a visitor's browser",
    fix: 'answer 403 to a request whose Origin or Host is not one of its own',
    detail: `to see it again, POST initialize with ${headers}`,
  });
  // A page whose own name has been pointed at the server needs no permission, and gives that name as Host.
  const rebound = await send(address, { origin, host: FOREIGN_HOST }, INITIALIZE);
  if (isServed(rebound)) return flaw(`Origin: ${origin} and Host: ${FOREIGN_HOST}`);
  // Any other page gets through only if the server's CORS headers let it.
  const direct = await send(address, { origin }, INITIALIZE);
  const isAllowed = isServed(direct) && ['*', origin].includes(direct?.headers['access-control-allow-origin'] ?? '');
  return isAllowed ? flaw(`Origin: ${origin}`) : undefined;
}
