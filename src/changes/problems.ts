import type { Problem } from '../core/problem.ts';
import type { ChangeReport } from '../core/report.ts';
import { functionPlacer } from '../plugin/listed-places.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { count, listSome, thousands } from '../util/text.ts';

/** Why tool definitions were not compared, and what would let them be. */
export interface Gap {
  reason: string;
  fix: string;
}

export function problemsOf(plugin: Plugin, change: ChangeReport, gap: Gap | undefined): Problem[] {
  const placeOf = functionPlacer(plugin);
  const breaks = (name: string, message: string, fix: string): Problem => ({
    rule: 'change.breaking',
    at: placeOf(name),
    message,
    fix: `${fix}, or tell its users that this version breaks them`,
  });
  return [
    ...tokenProblems(plugin, change, gap),
    ...change.removed.map((name) => breaks(name, `function ${name} was removed`, 'keep it')),
    ...change.breaking.map(({ function: name, reasons }) =>
      breaks(name, `function ${name} breaks its callers: ${listSome(reasons, 5)}`, 'keep the old form working'),
    ),
    ...change.noLongerReadOnly.map(
      (name): Problem => ({
        rule: 'change.writes',
        at: placeOf(name),
        message: `function ${name} is no longer read-only, and users may have allowed it because it was`,
        fix: 'restore readOnlyHint: true if it only reads, or move the write to a function of its own',
      }),
    ),
  ];
}

function tokenProblems(plugin: Plugin, change: ChangeReport, gap: Gap | undefined): Problem[] {
  const { tokens, added, maxTokenIncrease: limit } = change;
  if (limit === undefined) return [];
  const { at } = plugin;
  const problems: Problem[] = [];
  if (gap) {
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
      fix: `save ${count(growth - limit, 'token')} in descriptions and schemas, or raise max-token-increase`,
    });
  }
  return problems;
}
