// Starts a server on HTTP in the sandbox, and tries what only that transport can get wrong.
import { Fault } from '../../../core/fault.ts';
import type { Problem } from '../../../core/problem.ts';
import { guessPath } from '../../../plugin/http-code.ts';
import { type HttpMode, withGivenPort } from '../../../plugin/http-modes.ts';
import { Sources } from '../../../plugin/sources.ts';
import { variablesWithin } from '../../../servers/containment.ts';
import { namesNetworkFailure } from '../../../servers/errors/lacks.ts';
import { readStartFailure } from '../../../servers/errors/start-failure.ts';
import { Instance } from '../../../servers/instance.ts';
import { type Endpoint, locateEndpoint } from '../../../servers/mcp/own-http.ts';
import type { PooledServer } from '../../../servers/pooled-server.ts';
import { freePort } from '../../../servers/services/command.ts';
import type { StartPlan } from '../../../servers/start-plan.ts';
import { excerpt } from '../../../util/text.ts';
import type { LiveContext } from '../../context.ts';
import { openWalls } from '../../made-up.ts';
import { checkClients } from './clients.ts';
import type { HttpFlaw } from './flaw.ts';
import { checkOrigin } from './origin.ts';
import { checkSameIds } from './same-ids.ts';
import { checkSessions } from './sessions.ts';

const MOST_MODES = 2;
/** A wrong guess at the mode may leave a server running and deaf, so this is less than a call may take. */
const SHORTEST_WAIT_MS = 10_000;
/** The words of a start that select stdio. */
const STDIO_WORD = /^(--?(t|transport|mode)=stdio|--stdio|stdio)$/;

/** `modes` are the ways to put it on HTTP. With none, it speaks HTTP as it is. */
export async function checkHttp(context: LiveContext, server: PooledServer, modes: HttpMode[]): Promise<Problem[]> {
  const { plugin, progress } = context;
  const { spec, startMs = 0 } = server;
  const walls = await openWalls(context);
  if (!walls || walls instanceof Fault || !server.planWithin) return [];
  const within = await server.planWithin({ ...walls, isSteady: false });
  const timeout = Math.max(SHORTEST_WAIT_MS, 5 * Math.round(startMs));
  const usual = { ...within, lines: undefined, timeout, startLimit: timeout };
  const sources = new Sources(plugin);

  for (const mode of usual.http ? [undefined] : modes.slice(0, MOST_MODES)) {
    const plan = mode ? addMode(usual, mode) : usual;
    const endpoint = usual.http ?? {
      transport: 'http',
      path: mode?.path ?? guessPath(sources.texts),
      headers: mode?.headers ?? {},
    };
    const flaws = await tryServer(plan, { ...endpoint, port: await freePort() }, sources);
    const subject = mode ? `with ${describeMode(mode)}, server ${spec.id}` : `server ${spec.id}`;
    const isTested = !(flaws instanceof Fault);
    progress.log('debug', `${subject} is ${isTested ? 'tested on HTTP' : `not tested on HTTP: it ${flaws.message}`}`);
    if (isTested) return flaws.map((flaw) => ({ ...flaw, at: spec.at, message: `${subject} ${flaw.message}` }));
  }
  return [];
}

function addMode(plan: StartPlan, mode: HttpMode): StartPlan {
  const { launch } = plan;
  if (launch.kind === 'remote') return plan;
  const isForStdio = (word: string, index: number) =>
    STDIO_WORD.test(word) || (launch.args[index + 1] === 'stdio' && /^--?(t|transport|mode)$/.test(word));
  const kept = launch.args.filter((word, index) => !isForStdio(word, index));
  // A mode from server.json may begin with the same arguments that the usual start ends with.
  const start = kept.findIndex((_, index) => kept.slice(index).every((word, at) => word === mode.args[at]));
  const args = [...(start < 0 ? kept : kept.slice(0, start)), ...mode.args];
  return { ...plan, launch: withGivenPort({ ...launch, args, env: { ...launch.env, ...mode.env } }) };
}

function describeMode({ args, env }: HttpMode): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  return excerpt([...args, ...variables].join(' '), 80) || 'HTTP';
}

/** A fault says why no client got in, where that shows nothing wrong with the server. */
async function tryServer(plan: StartPlan, http: Required<Endpoint>, sources: Sources): Promise<HttpFlaw[] | Fault> {
  const first = new Instance({ ...plan, http });
  const remote = locateEndpoint(http, http.port, variablesWithin(plan.contained, plan.variables));
  const connect = () => new Instance({ ...plan, launch: remote, http: undefined });
  const ending = new AbortController();
  const address = { url: remote.url, headers: remote.headers, timeoutMs: plan.timeout, signal: ending.signal };
  try {
    const tools = await first.listTools();
    if (tools instanceof Fault) return explainFirstClient(tools, first, sources) ?? tools;
    const ofClients = await checkClients(first, connect);
    const others = [await checkOrigin(address), await checkSessions(address)];
    const flaws = [ofClients ?? (await checkSameIds(address, tools)), ...others];
    // The port differs in every run.
    const hidePort = (flaw: HttpFlaw) => ({ ...flaw, detail: flaw.detail?.replaceAll(`:${http.port}`, ':PORT') });
    return flaws.filter((flaw) => flaw !== undefined).map(hidePort);
  } finally {
    ending.abort();
    await first.kill();
  }
}

function explainFirstClient(fault: Fault, first: Instance, sources: Sources): HttpFlaw[] | undefined {
  const { isBrokenCode, at } = readStartFailure(fault.detail ?? '', sources, first);
  const { message, detail } = fault;
  if (isBrokenCode && at) return [{ rule: 'server.start', message, fix: 'fix the error in its HTTP mode', detail }];
  if (!/HTTP 500\b/.test(message) || namesNetworkFailure(detail ?? '')) return undefined;
  const fix = 'see its output; a transport with no sessions serves one request, so create one for each';
  return [{ rule: 'smoke.session', message: `${message}, before its first client has the tools`, fix, detail }];
}
