import { listSubjects } from '../../calls/subjects.ts';
import type { SkipCode } from '../../core/report.ts';
import type { ServerListing } from '../../core/tool.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { isPrimary, type LiveContext } from '../context.ts';
import { startedEarly, whyNoCalls } from '../early-start.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { isMissing } from '../sandboxes.ts';
import { judgeServer } from './judge.ts';
import { reportLines } from './lines.ts';
import { checkSecondClient } from './second-client.ts';

const loadCalls = () => import('./call-server.ts');

export async function warmUp({ pool }: LiveContext): Promise<void> {
  const listing = pool.servers.find(({ plan }) => plan && startedEarly.has(plan))?.listing;
  if (listing) await (await loadCalls()).compileSchemas(listing.functions);
}

/** Calls all that the plugin's own servers list, contained. */
export async function run(context: LiveContext): Promise<StageResult> {
  const { plugin, pool } = context;
  const servers = pool.servers.filter(({ spec }) => plugin.servers.includes(spec));
  const results: StageResult[] = [{ sections: { smoke: [] } }];
  // First, since the calls restart the services.
  for (const server of whyNoCalls(context) ? [] : servers)
    if (server.listing) results.push({ problems: await checkSecondClient(server, plugin) });
  for (const server of servers) if (server.listing) results.push(await checkServer(context, server, server.listing));
  const all = combine(...results, await reportLines(context));
  const skipped = isPrimary(context) ? [...new Map(all.skipped.map((each) => [each.reason, each])).values()] : [];
  return { ...all, skipped };
}

async function checkServer(context: LiveContext, server: PooledServer, listing: ServerListing): Promise<StageResult> {
  const { spec, plan, planWithin } = server;
  const subjects = listSubjects(listing, []);
  /** What the evals and the probe have called is still judged. */
  const leaveOut = (code: SkipCode, reason: string) => {
    for (const subject of subjects) subject.whyNot ??= reason;
    return combine(judgeServer(context, spec, { server: spec.id, subjects, calls: [] }), skip('smoke', code, reason));
  };
  if (subjects.length === 0 && !listing.offers?.resourceTemplates.length) return {};
  const notAsked = whyNoCalls(context);
  if (notAsked) return leaveOut('not-asked', notAsked);
  if (!plan || !planWithin)
    return leaveOut('not-safe', `server ${spec.id} is remote, so only evals and --probe all call it`);
  const sandbox = await context.sandboxes.for(context.plugin);
  if (isMissing(sandbox))
    return leaveOut('no-sandbox', `only evals and the probe call functions, since ${sandbox.why}; ${sandbox.fix}`);
  const { callServer } = await loadCalls();
  const early = await startedEarly.get(plan);
  // The evals are over, so the listed process can end meanwhile. A later stage that needs it starts it again.
  const [result] = await Promise.all([callServer(context, server, listing, early), early && server.instance?.stop()]);
  return typeof result === 'string' ? leaveOut('no-sandbox', result) : result;
}
