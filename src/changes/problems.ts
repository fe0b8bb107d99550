import type { Place, Problem } from '../core/problem.ts';
import type { ChangeReport } from '../core/report.ts';
import type { ServerListing } from '../core/tool.ts';
import { functionPlacer } from '../plugin/listed-places.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { readVariables } from '../servers/variables.ts';
import { serverOf } from '../util/names.ts';
import { count, excerpt, listSome, thousands } from '../util/text.ts';
import type { OfferChanges } from './edits.ts';
import type { Gone } from './gone.ts';

/** Why tool definitions were not compared, and what would let them be. */
export interface Gap {
  reason: string;
  fix: string;
  /** There is no base, or it would not run, which this change cannot fix. */
  isOfBase?: boolean;
}

export function problemsOf(plugin: Plugin, change: ChangeReport, gap: Gap | undefined): Problem[] {
  const placeOf = functionPlacer(plugin);
  const breaks = (name: string, message: string, fix: string) =>
    breakingProblem(plugin, name, placeOf(name), message, fix);
  return [
    ...tokenProblems(plugin, change, gap),
    ...change.removed.map((name) => breaks(name, `function ${name} was removed`, 'keep it')),
    ...change.breaking.map(({ function: name, reasons }) =>
      breaks(name, `function ${name} breaks its callers: ${listSome(reasons, 5)}`, 'keep the old form working'),
    ),
    ...gainedHint(change.nowReadOnly ?? [], placeOf),
    ...change.noLongerReadOnly.map(
      (name): Problem => ({
        rule: 'change.writes',
        at: placeOf(name),
        subject: name,
        message: `function ${name} is no longer read-only, and users may have allowed it because it was`,
        fix: 'restore readOnlyHint: true if it only reads, or move the write to a function of its own',
      }),
    ),
  ];
}

function gainedHint(names: string[], placeOf: (name: string) => Place): Problem[] {
  const [first] = names;
  if (first === undefined) return [];
  const message = `${listSome(names, 5)} gained readOnlyHint: true, so hosts may now make the call without asking`;
  return [
    {
      rule: 'change.read-only',
      at: placeOf(first),
      subject: first,
      message,
      fix: 'check that it really changes nothing, here or in any other service',
    },
  ];
}

/** `name` is what `accept_breaking` would list to accept it. */
export function breakingProblem({ settings }: Plugin, name: string, at: Place, message: string, fix: string): Problem {
  const severity = settings.failOnBreaking ? 'error' : undefined;
  const accept = `tell its users, and add ${JSON.stringify(name)} to accept_breaking in plugin-gate.yaml`;
  const choice = `${fix}; or, if the change is intended, ${accept}`;
  return { rule: 'change.breaking', at, severity, subject: name, message, fix: choice };
}

export function offerProblems(plugin: Plugin, breaks: OfferChanges['breaks']): Problem[] {
  return breaks.map(({ label, how }) => {
    const { at } = plugin.servers.find(({ id }) => label.includes(` ${id}.`)) ?? plugin;
    return breakingProblem(plugin, label, at, `${excerpt(label, 160)} ${how}`, 'keep the old form working');
  });
}

/** A server whose functions are each reported as removed needs no finding of its own. */
export function goneProblems(plugin: Plugin, gone: Gone[], removed: string[] = []): Problem[] {
  return gone
    .filter(({ kind, name }) => kind === 'plugin' || !removed.some((each) => serverOf(each) === name))
    .map(({ kind, name }) => {
      const message = `the base has the ${kind} ${excerpt(name, 160)}, and it is no longer found`;
      return breakingProblem(plugin, name, plugin.at, message, 'restore the file that declared it');
    });
}

/** The servers that had tools, and list none. */
export function emptiedProblems(plugin: Plugin, before: ServerListing[], after: ServerListing[]): Problem[] {
  const { unset } = readVariables(plugin.settings.env, {});
  return plugin.servers.flatMap(({ id, at }) => {
    const had = before.find(({ name }) => name === id)?.functions.length;
    if (!had || after.find(({ name }) => name === id)?.functions.length !== 0) return [];
    return {
      rule: 'change.empty',
      at,
      // A fork's job has no secrets, and some servers list nothing without theirs.
      severity: unset.length > 0 ? 'warning' : undefined,
      message: `server ${id} had ${count(had, 'function')} at the base, and lists none now`,
      fix:
        unset.length > 0
          ? `check that it lists them with ${listSome(unset)} set`
          : 'register its tools before it connects',
    };
  });
}

function tokenProblems(plugin: Plugin, change: ChangeReport, gap: Gap | undefined): Problem[] {
  const { tokens, added, maxTokenIncrease: limit } = change;
  if (limit === undefined) return [];
  const { at } = plugin;
  const problems: Problem[] = [];
  if (gap && !gap.isOfBase) {
    const message = `max-token-increase cannot be checked: ${gap.reason}`;
    problems.push({ rule: 'change.unmeasured', at, message, fix: `${gap.fix}; or remove max-token-increase` });
  }
  const growth = tokens ? tokens.after - tokens.before : 0;
  if (tokens && growth > limit) {
    const span = `from ${thousands(tokens.before)} to ${thousands(tokens.after)}`;
    const news = added.length > 0 ? `; new: ${listSome(added, 5)}` : '';
    problems.push({
      rule: 'change.tokens',
      at,
      message: `the tool definitions grew by ${count(growth, 'token')}, ${span}, over the limit of ${thousands(limit)}${news}`,
      fix: `shorten descriptions and schemas by ${count(growth - limit, 'token')}, or raise max-token-increase`,
    });
  }
  return problems;
}
