// Takes one server through the plans, in the sandbox.

import { addFurtherSubjects } from '../../calls/further-subjects.ts';
import { withScheduler } from '../../calls/open.ts';
import { plans } from '../../calls/plans.generated.ts';
import { type CallLog, type CallRecord, groupBySubject, triedNetwork } from '../../calls/record.ts';
import { ALLOWANCE_MS, type Scheduler } from '../../calls/schedule.ts';
import { Fault } from '../../core/fault.ts';
import type { ServerListing, ToolDefinition } from '../../core/tool.ts';
import { parseError } from '../../servers/errors/parse.ts';
import { makeSamples } from '../../servers/inputs/inputs.ts';
import type { Instance } from '../../servers/instance.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { PLACEHOLDER } from '../../system/placeholders.ts';
import { formatDuration } from '../../util/duration.ts';
import { isObject } from '../../util/json.ts';
import { count, excerpt } from '../../util/text.ts';
import type { LiveContext } from '../context.ts';
import { containForMadeUp } from '../made-up.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { checkDiscovery } from './discovery.ts';
import { findFailures, judgeServer } from './judge.ts';
import { runUntil, teachStandIn, watchNetwork } from './stand-in.ts';

/** A server may leave a question about what it does not declare unanswered. */
const LONGEST_GUESS_MS = 1000;
const IN_ORDER = plans.filter(({ rank }) => rank !== undefined).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));

/** The first schemas are slow to compile, and what is compiled is kept. */
export async function compileSchemas(tools: ToolDefinition[]): Promise<void> {
  for (const { inputSchema, outputSchema } of tools.slice(0, 10)) {
    makeSamples(inputSchema, []);
    if (isObject(outputSchema)) (await import('../../servers/mcp/output-schema.ts')).whyUnusable(outputSchema);
  }
}

/** `early` is an instance that has begun with a handshake. A text says why no call could be made. */
export async function callServer(
  context: LiveContext,
  server: PooledServer,
  listing: ServerListing,
  early?: Instance,
): Promise<StageResult | string> {
  const { spec, plan, instance: listed } = server;
  const [first, older] = listed?.era ? [undefined, early] : [early, undefined];
  let result = plan?.standIn
    ? undefined
    : await callOnce(context, server, listing, { first, older, mayStartOver: true });
  if (!result) {
    await older?.kill();
    await teachStandIn(context, server, listing);
    result = await callOnce(context, server, listing, {});
  }
  return result ?? `server ${spec.id} could not be called`;
}

interface Round {
  /** Instances that have been started already, for its usual era and for the older one. */
  first?: Instance;
  older?: Instance;
  /** The round ends with nothing as soon as the server tries the network. */
  mayStartOver?: boolean;
}

async function callOnce(
  context: LiveContext,
  server: PooledServer,
  listing: ServerListing,
  { first, older, mayStartOver = false }: Round,
): Promise<StageResult | string | undefined> {
  const { spec } = server;
  const instance = first ?? (await containForMadeUp(context, server));
  if (instance instanceof Fault) return explainDown('a service', instance);
  const hasTriedNetwork = watchNetwork(instance);
  const needsStandIn = () => mayStartOver && hasTriedNetwork();
  const result = await withScheduler(context, instance, listing, async (scheduler) => {
    scheduler.log.subjects = await addFurtherSubjects(scheduler.log.subjects, listing);
    for (const plan of IN_ORDER) if (!(await runUntil(scheduler, plan, needsStandIn))) return undefined;
    if (scheduler.isAnswering) scheduler.log.undeclared = await instance.findUndeclared(LONGEST_GUESS_MS);
    const gap = findGap(scheduler);
    const log = await scheduler.settle();
    if (server.instance?.era) log.olderCalls = await callInOlderEra(context, server, listing, log, older);
    await scheduler.trace(findFailures(context, log));
    const problems = scheduler.down ? [] : await checkDiscovery(server, instance);
    return combine(judgeServer(context, spec, log), gap, { problems, logs: scheduler.down ? [] : [log] });
  });
  if (!(result instanceof Fault)) return result;
  return needsStandIn() ? undefined : explainDown(`server ${spec.id}`, result);
}

/** The first call of each subject, in the order in which the newer era got them. One that never got through has nothing to compare. */
async function callInOlderEra(
  context: LiveContext,
  server: PooledServer,
  listing: ServerListing,
  log: CallLog,
  early?: Instance,
): Promise<CallLog['olderCalls']> {
  const isWorthRepeating = (call: CallRecord) =>
    call.step.valid && call.result.status !== 'timed-out' && !triedNetwork(call);
  const firsts = groupBySubject(log).flatMap(([, [first]]) => (first && isWorthRepeating(first) ? first : []));
  if (firsts.length === 0) return undefined;
  const instance = early ?? (await containForMadeUp(context, server, 'handshake'));
  if (instance instanceof Fault) return undefined;
  const older = await withScheduler(context, instance, listing, async (scheduler) => {
    await scheduler.play(firsts);
    return scheduler.settle();
  });
  return older instanceof Fault ? undefined : older.calls;
}

/** Also gives its reason to each subject that got no call. */
function findGap({ log, down, ranOutOfTime }: Scheduler): StageResult {
  if (!down && !ranOutOfTime) return {};
  const uncalled = groupBySubject(log).flatMap(([subject, calls]) =>
    calls.length > 0 || subject.whyNot ? [] : subject,
  );
  const what = uncalled.length > 0 ? `${count(uncalled.length, 'function')} got no call` : 'not every input was tried';
  const reason = down
    ? explainDown(`server ${log.server}`, down)
    : `the ${formatDuration(ALLOWANCE_MS)} for server ${log.server} ran out, so ${what}`;
  for (const subject of uncalled) subject.whyNot = reason;
  return skip('smoke', down ? 'no-sandbox' : 'out-of-time', reason);
}

function explainDown(what: string, { detail = '', message }: Fault): string {
  const { headline, said } = parseError(detail);
  const cause = excerpt(headline ?? said.findLast((line) => /error/i.test(line))?.trim() ?? message, 160);
  if (cause.includes(PLACEHOLDER))
    return `${what} does not start with placeholders for your secrets (${cause}); a value that a tracked file such as .env.example holds too is kept`;
  return `${what} does not start in the sandbox, which has no network and only the plugin's files (${cause})`;
}
