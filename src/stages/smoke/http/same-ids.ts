// All clients count their requests from the same number. A transport that they share cannot tell those apart.
import { setTimeout as delay } from 'node:timers/promises';
import type { ToolDefinition } from '../../../core/tool.ts';
import { makeSamples } from '../../../servers/inputs/inputs.ts';
import { type JsonObject, listOf, objectOf } from '../../../util/json.ts';
import { ONE_FOR_EACH_CLIENT } from './clients.ts';
import type { HttpFlaw } from './flaw.ts';
import { type Address, type Headers, openSession, type Reply, send } from './request.ts';

const MOST_TOOLS = 3;
const ROUNDS = 3;
/** Calls that are slower than this, as one is that retries with no network, are not worth the wait. */
const QUICK_MS = 1500;
/** How long a call may take after the same call, sent later, has been answered. */
const LOST_MS = 4000;

interface Clients {
  address: Address;
  caller: Headers;
  pinger: Headers;
}

export async function checkSameIds(address: Address, tools: ToolDefinition[]): Promise<HttpFlaw | undefined> {
  const caller = await openSession(address);
  const pinger = await openSession(address);
  if (!caller || !pinger) return undefined;
  const clients = { address, caller, pinger };
  const calls = pickCalls(tools);
  // Twice, so that one call which hangs by chance proves nothing.
  if (!(await losesAnswer(clients, calls, 100)) || !(await losesAnswer(clients, calls, 200))) return undefined;
  return {
    rule: 'smoke.second-client',
    // It shows only while a call is open, which for a quick call is a matter of chance.
    severity: 'warning',
    message: "loses one client's answer when another client's request has the same id",
    fix: ONE_FOR_EACH_CLIENT,
    detail: "to see it again, send a ping while another client's tools/call with the same id is open",
  };
}

/** With few arguments to get wrong, a call is likely to get as far as waiting for something. */
function pickCalls(tools: ToolDefinition[]): JsonObject[] {
  const countRequired = ({ inputSchema }: ToolDefinition) => listOf(objectOf(inputSchema).required).length;
  const simplest = tools.toSorted((a, b) => countRequired(a) - countRequired(b)).slice(0, MOST_TOOLS);
  return simplest.flatMap(({ name, inputSchema }) => {
    const samples = makeSamples(inputSchema, []);
    return typeof samples === 'string' ? [] : Array(ROUNDS).fill({ name, arguments: samples.valid[0] });
  });
}

/** Makes each call twice: with an id that the other client's pings use too, and then with one of its own. */
async function losesAnswer(
  { address, caller, pinger }: Clients,
  calls: JsonObject[],
  firstId: number,
): Promise<boolean> {
  const call = (id: number, params: JsonObject) => send(address, caller, { id, method: 'tools/call', params });
  const shared = calls.map((params, index) => {
    const id = firstId + index;
    const reply = call(id, params);
    void send(address, pinger, { id, method: 'ping' });
    return reply;
  });
  const alone = calls.map((params, index) => call(firstId + calls.length + index, params));
  const controls = await within(QUICK_MS, alone);
  if (!controls?.every((reply) => reply?.answer)) return false;
  return (await within(LOST_MS, shared)) === undefined;
}

function within(ms: number, replies: Promise<Reply | undefined>[]): Promise<(Reply | undefined)[] | undefined> {
  return Promise.race([Promise.all(replies), delay(ms, undefined, { ref: false })]);
}
