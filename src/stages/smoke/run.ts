import { Fault } from '../../core/fault.ts';
import type { SkipCode } from '../../core/report.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { PLACEHOLDER } from '../../system/placeholders.ts';
import { formatDuration } from '../../util/duration.ts';
import { count, excerpt } from '../../util/text.ts';
import { isPrimary, type LiveContext, type PluginRun, type StartingRun } from '../context.ts';
import type { CaseObserver } from '../evals/run-eval.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { isMissing } from '../sandboxes.ts';
import { type Called, judgeServer } from './judge-server.ts';
import { checkSecondClient } from './second-client.ts';
import { SeenCalls } from './seen.ts';
import { ALLOWANCE_MS, isLocal, runSession, type Started, startContained } from './session.ts';
import { subjectsOf } from './subjects.ts';

interface Watcher extends CaseObserver {
  seen: SeenCalls;
}

/** Why some of a server's calls were not made. */
interface Gap {
  code: SkipCode;
  reason: string;
}

/** By its plan, since a server that needed a guess has another. */
const early = new WeakMap<object, Promise<Started | undefined>>();

/** Tests the sandbox, and starts the first server in it beside the one that is being listed. */
export function prepare(run: StartingRun): void {
  const { plugin, withheld, sandboxes, pool } = run;
  const first = plugin.servers.find(({ launch }) => launch.kind !== 'remote');
  if (!first || withheld || whyNotAsked(run)) return;
  const finding = sandboxes.for(plugin);
  // A failure is thrown where it is awaited.
  finding.catch(() => {});
  pool.whenReady((server) => {
    // Services are the listed server's until the evals are over.
    if (server.spec !== first || !isLocal(server) || pool.services.ports.length > 0) return;
    if (server.plan?.launch.kind === 'command' && server.plan.launch.fetches) return;
    const starting = finding.then((sandbox) =>
      isMissing(sandbox)
        ? undefined
        : startContained(run, server, pool.services.withPorts({ sandbox, isMadeUp: true })),
    );
    const settled = starting.catch(() => undefined);
    early.set(server.planWithin, starting);
    pool.stopAlso(async () => (await settled)?.server.stop());
  });
}

export async function observe(context: LiveContext): Promise<Watcher> {
  const seen = new SeenCalls();
  context.pool.watch((call) => seen.add(call));
  return { seen, after() {} };
}

/** Calls all that the plugin's own servers list, contained. */
export async function run(context: LiveContext, watcher?: Watcher): Promise<StageResult> {
  const results: StageResult[] = [{ sections: { smoke: [] } }];
  // First, since the calls restart the services.
  for (const server of whyNotAsked(context) ? [] : listedServers(context))
    results.push({ problems: await checkSecondClient(server, context.plugin) });
  const gaps = new Map<string, Gap>();
  for (const server of listedServers(context)) {
    const { gap, ...called } = await callServer(context, server);
    for (const subject of called.subjects) subject.whyNot ??= gap?.reason;
    results.push(judgeServer(context, called, watcher?.seen ?? new SeenCalls()));
    if (gap && isPrimary(context)) gaps.set(gap.reason, gap);
  }
  return combine(...results, ...Array.from(gaps.values(), ({ code, reason }) => skip('smoke', code, reason)));
}

const listedServers = ({ plugin, pool }: LiveContext): PooledServer[] =>
  pool.servers.filter(({ spec, listing }) => listing && plugin.servers.includes(spec));

function whyNotAsked(context: PluginRun): string | undefined {
  const { plugin, options } = context;
  if (plugin.settings.skip.includes('smoke')) return 'skip leaves out the calls of every function';
  if (options.probe === 'off') return '--probe off leaves out the calls of every function';
  if (options.drillOnly) return 'only the drill was asked for';
  if (options.eval !== undefined) return 'only one eval was asked for';
  return isPrimary(context) ? undefined : 'another shard makes the calls';
}

async function callServer(context: LiveContext, server: PooledServer): Promise<Called & { gap?: Gap }> {
  const { spec, listing } = server;
  const subjects = listing ? subjectsOf(listing) : [];
  const uncalled = (code: SkipCode, reason: string) => ({ spec, subjects, session: {}, gap: { code, reason } });
  if (subjects.length === 0) return { spec, subjects, session: {} };
  const notAsked = whyNotAsked(context);
  if (notAsked) return uncalled('not-asked', notAsked);
  if (!isLocal(server))
    return uncalled('not-safe', `server ${spec.id} is remote, so only evals and --probe all call it`);
  const sandbox = await context.sandboxes.for(context.plugin);
  if (isMissing(sandbox))
    return uncalled('no-sandbox', `only evals and the probe call functions, since ${sandbox.why}; ${sandbox.fix}`);

  const walls = await context.pool.restarts.wallsForMadeUp(sandbox);
  if (walls instanceof Fault) return uncalled('no-sandbox', notInSandbox('a service', walls));
  const started = (await early.get(server.planWithin)) ?? (await startContained(context, server, walls));
  const session = await runSession(context, started, subjects);
  return { spec, subjects, session, gap: gapOf({ spec, subjects, session }) };
}

function notInSandbox(what: string, fault: Fault): string {
  const said = fault.detail?.split('\n').findLast((line) => /error|bwrap:/i.test(line) && !/^\s+at /.test(line));
  const cause = excerpt(said?.trim() ?? fault.message, 160);
  if (cause.includes(PLACEHOLDER))
    return `${what} does not start with placeholders for your secrets (${cause}); a value that a tracked file such as .env.example holds too is kept`;
  return `${what} does not start in the sandbox, which has no network and only the plugin's files (${cause})`;
}

function gapOf({ spec, subjects, session: { down, ranOutOfTime } }: Called): Gap | undefined {
  if (down) return { code: 'no-sandbox', reason: notInSandbox(`server ${spec.id}`, down) };
  if (!ranOutOfTime) return undefined;
  const left = subjects.filter(({ attempts, whyNot }) => attempts.length === 0 && !whyNot).length;
  const what = left > 0 ? `${count(left, 'function')} got no call` : 'not every input was tried';
  return {
    code: 'out-of-time',
    reason: `the ${formatDuration(ALLOWANCE_MS)} for server ${spec.id} ran out, so ${what}`,
  };
}
