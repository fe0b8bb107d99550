// Holds what the servers list now against the base: by its committed listing, or else by what the base stage listed.
import { functionsOf, type ServerListing } from '../core/tool.ts';
import { GENERATED } from '../plugin/digest.ts';
import { GeneratedFile } from '../plugin/generated-file.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { committedListings } from '../stages/listing/file.ts';
import { redactAll } from '../util/secrets.ts';
import { listSome } from '../util/text.ts';
import type { Against, Measures, Subject } from './changes.ts';
import { compareFunctions } from './compare.ts';
import { offerChanges } from './edits.ts';
import { emptiedProblems, type Gap, offerProblems } from './problems.ts';

const NO_LISTING: Gap = {
  reason: `the base has no ${GENERATED.listing} that can be read`,
  fix: "run plugin-gate test on the base's branch, and commit the file there",
};

export async function compareServers(against: Against, subject: Subject, accepted: string[]): Promise<Measures> {
  const { plugin, base: ran } = subject;
  const file = new GeneratedFile(against.base.twinOf(plugin.dir), 'listing');
  const isNew = plugin.servers.length === 0 || !against.base.hasFolder(plugin.dir);
  let before = file.node ? committedListings(file) : ran?.listings;
  if (!before && (isNew || (!file.exists && (await hadNoServers(against, plugin))))) before = [];
  const trouble = !file.node && ran?.trouble;
  const gap = trouble ? { reason: 'the base did not run', fix: '', isOfBase: true } : undefined;
  const tools = before ? compareListings(subject, before, accepted, gap) : { gap: NO_LISTING };
  return { ...tools, regressed: ran?.regressed };
}

async function hadNoServers({ run, oldPlugins }: Against, plugin: Plugin): Promise<boolean> {
  // Exporting the whole commit is worth its time only where a verdict depends on it.
  if (run.options.maxTokenIncrease === undefined) return false;
  try {
    const old = await oldPlugins.twinOf(plugin, { withAllFiles: true });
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
    problems: [...emptiedProblems(plugin, old, after), ...offerProblems(plugin, offers.breaks)],
  };
  const ownGap = {
    reason: `the functions of ${listSome(unlisted, 5)} are not known`,
    fix: `fix the server so that it starts; for lint, commit ${GENERATED.listing}`,
  };
  const gap = unlisted.length > 0 ? ownGap : baseGap;
  return gap && after.length === 0 ? { gap } : { ...changes, gap };
}
