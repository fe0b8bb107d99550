// Makes one server's calls in the sandbox, and judges them.

import { withScheduler } from '../../calls/open.ts';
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
import { makeUpCalls, NotStarted } from '../made-up-calls.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { checkDiscovery } from './discovery.ts';
import { findFailures, judgeServer } from './judge.ts';

/** A server may leave a question about what it does not declare unanswered. */
const LONGEST_GUESS_MS = 1000;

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
  const { instance: listed } = server;
  let older = listed?.era ? early : undefined;
  const result = await makeUpCalls({
    run: context,
    server,
    listing,
    runsPlan: ({ makesTrials }) => !makesTrials || !context.plugin.settings.skip.includes('trials'),
    early: listed?.era ? undefined : early,
    async onStartOver() {
      await older?.kill();
      older = undefined;
    },
    async finish(scheduler, instance) {
      if (scheduler.isAnswering) scheduler.log.undeclared = await instance.findUndeclared(LONGEST_GUESS_MS);
      const gap = findGap(scheduler);
      const log = await scheduler.settle();
      if (listed?.era) log.olderCalls = await callInOlderEra(context, server, listing, log, older);
      await scheduler.trace(findFailures(context, log));
      const problems = scheduler.down ? [] : await checkDiscovery(server, instance);
      return combine(judgeServer(context, log), gap, { problems, logs: scheduler.down ? [] : [log] });
    },
  });
  return result instanceof NotStarted ? explainDown(result.what, result.fault) : result;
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
