// Holds what the servers list and answer now against the base: by its committed listing, and where need be by running it.
import type { Skipped } from '../core/report.ts';
import { functionsOf, type ServerListing } from '../core/tool.ts';
import { GENERATED } from '../plugin/digest.ts';
import { GeneratedFile } from '../plugin/generated-file.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { readDoc } from '../source/read.ts';
import { committedListings } from '../stages/listing/file.ts';
import { isMissing } from '../stages/sandboxes.ts';
import { isFile } from '../util/files.ts';
import { redactAll } from '../util/secrets.ts';
import { excerpt, listSome } from '../util/text.ts';
import { type BaseRun, runBase } from './base-run.ts';
import type { Against, Measures, Subject } from './changes.ts';
import { compareFunctions } from './compare.ts';
import { offerChanges } from './edits.ts';
import { emptiedProblems, type Gap, offerProblems } from './problems.ts';
import { regressionsOf } from './regressions.ts';

const NO_LISTING: Gap = {
  reason: `the base has no ${GENERATED.listing} that can be read`,
  fix: "run plugin-gate test on the base's branch, and commit the file there",
};

export async function compareServers(against: Against, subject: Subject): Promise<Measures> {
  const { plugin, listings, failedCalls } = subject;
  const file = new GeneratedFile(against.base.twinOf(plugin.dir), 'listing');
  const isNew = plugin.servers.length === 0 || !against.base.hasFolder(plugin.dir);
  const needsRun = !isNew && listings.length > 0 && (!file.node || failedCalls.length > 0);
  const { ran, skipped } = needsRun ? await tryToRun(against, subject) : {};

  let before = file.node ? committedListings(file) : ran?.listings;
  if (!before && (isNew || (!file.exists && (await hadNoServers(against, plugin))))) before = [];
  const trouble = !file.node && ran?.trouble;
  const gap = trouble ? { reason: 'the base did not run', fix: '', isOfBase: true } : undefined;
  const tools = before
    ? compareListings(subject, before, await newlyAccepted(against, plugin), gap)
    : { gap: NO_LISTING };
  const calls = ran && failedCalls.length > 0 ? regressionsOf(failedCalls, ran.calls) : undefined;
  const problems = [...(tools.problems ?? []), ...(calls?.problems ?? [])];
  return { ...tools, regressed: calls?.regressed, problems, skipped };
}

async function tryToRun(against: Against, subject: Subject): Promise<{ ran?: BaseRun; skipped?: Skipped[] }> {
  const { run, base, reader, isSame } = against;
  const { plugin, report, listings } = subject;
  const left = (code: Skipped['code'], reason: string): Skipped[] => [{ stage: 'base', code, reason }];
  if (run.command === 'lint' || report.runtime !== 'embedded') return {};
  if (isSame) return { ran: { listings: redactAll(listings), calls: [] } };
  if (plugin.settings.skip.includes('base')) return { skipped: left('not-asked', "skip leaves out the base's code") };
  const sandbox = await run.sandboxes.for(plugin);
  if (isMissing(sandbox)) return { skipped: left('no-sandbox', `the base's code was not run, since ${sandbox.why}`) };

  const ran = await runBase(run, base, plugin, reader.run, subject.failedCalls.length > 0);
  const late = ran.late?.filter((name) => subject.failedCalls.some((call) => call.function === name)) ?? [];
  if (late.length > 0)
    return { ran, skipped: left('out-of-time', `at the base, ${listSome(late, 3)} did not answer in time`) };
  if (ran.trouble === undefined) return { ran };
  return { ran, skipped: left('server-down', `the base did not run: ${excerpt(ran.trouble, 200)}`) };
}

/** An entry that the base has too was for an earlier change, and must not excuse every later one. */
export async function newlyAccepted({ base }: Against, { settings }: Plugin): Promise<string[]> {
  if (!settings.acceptBreaking) return [];
  const { names, file } = settings.acceptBreaking;
  await base.exportFiles([file]);
  const old = isFile(base.twinOf(file)) ? (readDoc(base.twinOf(file), [])?.at('accept_breaking').texts ?? []) : [];
  const timesIn = (list: string[], name: string) => list.filter((each) => each === name).length;
  return [...new Set(names)].filter((name) => timesIn(names, name) > timesIn(old, name));
}

async function hadNoServers({ run, oldPlugins }: Against, plugin: Plugin): Promise<boolean> {
  // Exporting the whole commit is worth its time only where a verdict depends on it.
  if (run.options.maxTokenIncrease === undefined) return false;
  try {
    const old = await oldPlugins.wholeTwinOf(plugin);
    return !old || (old.servers.length === 0 && !old.incomplete);
  } catch {
    return false;
  }
}

/** With `baseGap`, `before` lacks the servers that did not run there. */
function compareListings(
  { plugin, listings }: Subject,
  before: ServerListing[],
  accepted: string[],
  baseGap?: Gap,
): Measures {
  if (plugin.incomplete && plugin.servers.length === 0)
    return { gap: { reason: 'its servers could not be read', fix: 'correct the file that declares them' } };
  if (functionsOf(before).length === 0 && plugin.servers.length === 0) return {};

  const own = plugin.servers.map(({ id }) => id);
  const has = (side: ServerListing[], id: string) => side.some(({ name }) => name === id);
  const unlisted = own.filter((id) => !has(listings, id));
  const unknown = own.filter((id) => baseGap && !has(before, id));
  // A server that did not start has neither lost nor gained a function.
  const known = (side: ServerListing[]) => side.filter(({ name }) => ![...unlisted, ...unknown].includes(name));
  const old = known(before);
  const after = known(redactAll(listings));
  const functions = compareFunctions(functionsOf(old), functionsOf(after));
  const offers = offerChanges(old, after);
  const changes = {
    ...functions,
    accepted: accepted.length > 0 ? accepted : undefined,
    edited: [...(functions.edited ?? []), ...offers.edited],
    problems: [...emptiedProblems(plugin, old, after), ...offerProblems(plugin, offers.breaks, accepted)],
  };
  const ownGap = {
    reason: `the functions of ${listSome(unlisted, 5)} are not known`,
    fix: `fix the server so that it starts; for lint, commit ${GENERATED.listing}`,
  };
  const gap = unlisted.length > 0 ? ownGap : baseGap;
  return gap && after.length === 0 ? { gap } : { ...changes, gap };
}
