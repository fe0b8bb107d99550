// Runs the base commit: to compare behaviour, where its listing is not committed, and where a call fails now.
import { hasFailed } from '../../calls/compare.ts';
import { type CallRecord, labelOf } from '../../calls/record.ts';
import { hooksOf, isCommandHook } from '../../plugin/hooks/hook.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { redactAll } from '../../util/secrets.ts';
import { type BaseCommit, isPrimary, type LiveContext, ownServers, type StartingRun, whyLeftOut } from '../context.ts';
import { whyNoCalls } from '../early-start.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { isMissing } from '../sandboxes.ts';
import type { Explored } from './judge.ts';
import { refuseDifferences } from './strict.ts';

/** Gives the base's side, once it is known whether its functions are to be called. */
type Finish = (withCalls: boolean) => Promise<Explored>;

const begun = new WeakMap<Plugin, Finish>();

/** Where the base is sure to be needed, it is built and called while today's code is tested. */
export function prepare(run: StartingRun): void {
  const { plugin, base, pool } = run;
  if (!base || base.isSame || !base.hasFolder(plugin.dir) || plugin.settings.skip.includes('base')) return;
  const compares = base.listChanges(plugin).length > 0 && !whyNoCalls(run);
  if (!compares && base.hasListing(plugin)) return;
  // Not sooner, since the two builds would download the same programs and packages at once.
  pool.whenReady(({ spec }) => {
    const finish = plugin.servers.includes(spec) ? begin(run, base) : undefined;
    if (compares) finish?.(true).catch(() => {});
  });
}

function begin(run: StartingRun, base: BaseCommit): Finish {
  const known = begun.get(run.plugin);
  if (known) return known;
  let decide = (_withCalls: boolean) => {};
  const wantsCalls = new Promise<boolean>((resolve) => {
    decide = resolve;
  });
  const running = import('./side.ts').then(async ({ BaseSide }) => {
    const side = new BaseSide(run, base);
    return { side, ran: await side.explore(wantsCalls) };
  });
  // A failure is thrown where it is awaited.
  running.catch(() => {});
  const finish: Finish = (withCalls) => {
    decide(withCalls);
    return running;
  };
  begun.set(run.plugin, finish);
  run.pool.stopAlso(async () => (await finish(false).catch(() => undefined))?.side.stop());
  return finish;
}

export async function run(context: LiveContext): Promise<StageResult> {
  const { plugin, base, earlier } = context;
  if (!base) return {};
  const results = combine(base.hasFolder(plugin.dir) ? await runBase(context, base) : {});
  if (base.next && earlier.logs.length > 0 && !plugin.settings.skip.includes('base'))
    await (await import('./fill-cache.ts')).fillCache(context, base.next);
  const hasCode = plugin.servers.some(({ launch }) => launch.kind !== 'remote') || hooksOf(plugin).some(isCommandHook);
  const isStrict = plugin.settings.failOnBehaviour && hasCode && isPrimary(context) && !whyLeftOut(context);
  const hasChanged = base.hasFolder(plugin.dir) && base.listChanges(plugin).length > 0;
  return isStrict && hasChanged ? combine(results, { problems: refuseDifferences(plugin, results) }) : results;
}

async function runBase(context: LiveContext, base: BaseCommit): Promise<StageResult> {
  const { plugin, earlier } = context;
  const listings = ownServers(context).flatMap(({ listing }) => listing ?? []);
  // A function that is broken has its finding already.
  const broken = new Set(earlier.sections.smoke?.filter(({ outcome }) => outcome === 'broken').map(labelOf));
  const isOpen = (call: CallRecord) =>
    hasFailed(call) && call.result.status === 'refused' && !broken.has(labelOf(call.step.subject));
  const failed = earlier.logs.flatMap(({ calls }) => calls.filter(isOpen));
  const hasChanged = base.listChanges(plugin).length > 0;
  const comparesServers = hasChanged && earlier.logs.length > 0;
  const comparesHooks = hasChanged && Boolean(earlier.sections.hooks?.some(({ outcome }) => outcome !== 'not-run'));
  const needsServers = listings.length > 0 && (comparesServers || failed.length > 0 || !base.hasListing(plugin));
  if (!needsServers && !comparesHooks) return {};
  if (base.isSame) return { base: { listings: redactAll(listings) } };
  if (plugin.settings.skip.includes('base')) return skip('base', 'not-asked', "skip leaves out the base's code");
  const sandbox = await context.sandboxes.for(plugin);
  if (isMissing(sandbox)) return skip('base', 'no-sandbox', `the base's code was not run, since ${sandbox.why}`);

  const explored = needsServers ? await begin(context, base)(comparesServers || failed.length > 0) : undefined;
  const { judge } = await import('./judge.ts');
  return judge(context, base, sandbox, { failed, isOpen, comparesServers, comparesHooks }, explored);
}
