// Runs the base commit's servers where their listing is not committed, or where a call fails now.
import { hasFailed } from '../../calls/compare.ts';
import { type CallRecord, labelOf } from '../../calls/record.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { redactAll } from '../../util/secrets.ts';
import { excerpt, listSome } from '../../util/text.ts';
import { type BaseCommit, type LiveContext, ownServers, type StartingRun } from '../context.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { isMissing } from '../sandboxes.ts';
import type { BaseRun } from './servers.ts';

/** Gives the base's run, once it is known whether its functions are to be called. */
type Finish = (withCalls: boolean) => Promise<BaseRun>;

const begun = new WeakMap<Plugin, Finish>();

/** A base with no committed listing is sure to be needed. It is built and listed while today's code is tested. */
export function prepare(run: StartingRun): void {
  const { plugin, base, pool } = run;
  if (!base || base.isSame || !base.hasFolder(plugin.dir) || base.hasListing(plugin)) return;
  if (plugin.settings.skip.includes('base')) return;
  // Not sooner, since the two builds would download the same programs and packages at once.
  pool.whenReady(({ spec }) => plugin.servers.includes(spec) && begin(run, base));
}

function begin(run: StartingRun, base: BaseCommit): Finish {
  const known = begun.get(run.plugin);
  if (known) return known;
  let decide = (_withCalls: boolean) => {};
  const wantsCalls = new Promise<boolean>((resolve) => {
    decide = resolve;
  });
  const running = import('./cache.ts').then(({ loadOrRun }) => loadOrRun(run, base, wantsCalls));
  // A failure is thrown where it is awaited.
  running.catch(() => {});
  const finish: Finish = (withCalls) => {
    decide(withCalls);
    return running;
  };
  begun.set(run.plugin, finish);
  run.pool.stopAlso(() => finish(false).catch(() => {}));
  return finish;
}

export async function run(context: LiveContext): Promise<StageResult> {
  const { plugin, base, earlier } = context;
  const listings = ownServers(context).flatMap(({ listing }) => listing ?? []);
  if (!base?.hasFolder(plugin.dir) || listings.length === 0) return {};
  // A function that is broken has its finding already.
  const broken = new Set(earlier.sections.smoke?.filter(({ outcome }) => outcome === 'broken').map(labelOf));
  const isOpen = (call: CallRecord) =>
    hasFailed(call) && call.result.status === 'refused' && !broken.has(labelOf(call.step.subject));
  const failed = earlier.logs.flatMap(({ calls }) => calls.filter(isOpen));
  if (base.hasListing(plugin) && failed.length === 0) return {};
  if (base.isSame) return { base: { listings: redactAll(listings) } };
  if (plugin.settings.skip.includes('base')) return skip('base', 'not-asked', "skip leaves out the base's code");
  const sandbox = await context.sandboxes.for(plugin);
  if (isMissing(sandbox)) return skip('base', 'no-sandbox', `the base's code was not run, since ${sandbox.why}`);

  const ran = await begin(context, base)(failed.length > 0);
  const { findRegressions } = await import('./regressions.ts');
  const { regressed, ...found } = failed.length > 0 ? await findRegressions(context, base, ran, isOpen) : {};
  return combine(found, findGap(ran, failed), { base: { listings: ran.listings, trouble: ran.trouble, regressed } });
}

function findGap({ late = [], trouble }: BaseRun, failed: CallRecord[]): StageResult {
  const unknown = late.filter((label) => failed.some(({ step }) => labelOf(step.subject) === label));
  if (unknown.length > 0)
    return skip('base', 'out-of-time', `at the base, ${listSome(unknown, 3)} did not answer in time`);
  return trouble === undefined ? {} : skip('base', 'server-down', `the base did not run: ${excerpt(trouble, 200)}`);
}
