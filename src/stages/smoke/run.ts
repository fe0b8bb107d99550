import { listSubjects } from '../../calls/subjects.ts';
import type { Problem } from '../../core/problem.ts';
import type { SkipCode } from '../../core/report.ts';
import type { ServerListing } from '../../core/tool.ts';
import { findHttpModes } from '../../plugin/http-modes.ts';
import { isOwnServer } from '../../plugin/own-servers.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { isPrimary, type LiveContext } from '../context.ts';
import { startedEarly, whyNoCalls } from '../early-start.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { isMissing } from '../sandboxes.ts';
import { judgeServer } from './judge.ts';
import { reportLines } from './lines.ts';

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
  for (const server of servers) {
    if (!server.listing) continue;
    const onHttp = checkOnHttp(context, server);
    // Both restart the services, and would see each other's data there.
    if (pool.services.ports.length > 0) await onHttp;
    const [called, problems] = await Promise.all([checkServer(context, server, server.listing), onHttp]);
    results.push(called, { problems });
  }
  const all = combine(...results, await reportLines(context));
  const skipped = isPrimary(context) ? [...new Map(all.skipped.map((each) => [each.reason, each])).values()] : [];
  return { ...all, skipped };
}

/** For one that speaks HTTP, or says how to make it do so. */
async function checkOnHttp(context: LiveContext, server: PooledServer): Promise<Problem[]> {
  const { spec, plan } = server;
  if (whyNoCalls(context) || context.plugin.settings.skip.includes('trials')) return [];
  if (plan?.isAdapted || !isOwnServer(spec, context.plugin)) return [];
  const speaksHttp = plan?.http !== undefined || spec.launch.kind === 'remote';
  const modes = speaksHttp ? [] : findHttpModes(spec, context.plugin);
  if (!speaksHttp && modes.length === 0) return [];
  return (await import('./http/index.ts')).checkHttp(context, server, modes);
}

async function checkServer(context: LiveContext, server: PooledServer, listing: ServerListing): Promise<StageResult> {
  const { spec, plan, planWithin } = server;
  const subjects = listSubjects(listing, []);
  /** What the evals and the probe have called is still judged. */
  const leaveOut = (code: SkipCode, reason: string) => {
    for (const subject of subjects) subject.whyNot ??= reason;
    return combine(judgeServer(context, { server: spec.id, subjects, calls: [] }), skip('smoke', code, reason));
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
