// How much of the plugins a run exercised. It stands beside every verdict, so that a pass of nothing is not read as more.
import { getOrMake } from '../util/memo.ts';
import { count } from '../util/text.ts';
import { describeLines } from './lines.ts';
import { hooksOutcome, smokeOutcome } from './measures.ts';
import type { PluginReport, Report, Skipped } from './report.ts';
import { sum } from './totals.ts';

const MOST_REASONS = 3;

/** Sentences, which may hold a plugin's own text. */
export function testedLines(report: Report): string[] {
  const reasons = listUntested(report).map(({ reason }) => reason);
  const more =
    reasons.length > MOST_REASONS ? [`and ${count(reasons.length - MOST_REASONS, 'more reason')} in the table`] : [];
  const gaps = reasons.length > 0 ? [`Not tested: ${[...reasons.slice(0, MOST_REASONS), ...more].join('; ')}.`] : [];
  return [...describeCalled(report), ...gaps];
}

/** Each reason why something did not run, with the names of the plugins that give it. */
export function listUntested(report: Report): { reason: string; plugins: string[] }[] {
  const byReason = new Map<string, Set<string>>();
  for (const { name, skipped } of listRunPlugins(report))
    for (const { reason } of skipped.filter(isGap)) getOrMake(byReason, reason, () => new Set()).add(name);
  return Array.from(byReason, ([reason, names]) => ({ reason, plugins: [...names] }));
}

/** `lint` has none: it is not asked to run anything. */
function listRunPlugins({ command, plugins }: Report): PluginReport[] {
  return command === 'lint' ? [] : plugins.filter(({ runtime }) => runtime === 'embedded');
}

/** Sentences of our own words only. */
export function describeCalled(report: Report): string[] {
  const plugins = listRunPlugins(report);
  if (plugins.length === 0) return [];
  // A stored report may say nothing of it.
  if (plugins.some(({ smoke }) => smoke === undefined)) return [];
  const smoke = plugins.flatMap((plugin) => plugin.smoke ?? []);
  const hooks = plugins.flatMap((plugin) => plugin.hooks ?? []);
  const reach = {
    reached: sum(plugins, ({ lines }) => lines?.reached ?? 0),
    total: sum(plugins, ({ lines }) => lines?.total ?? 0),
  };
  const lines = [
    ...(smoke.length > 0 ? [`Called ${smokeOutcome(smoke)}.`] : []),
    ...(reach.total > 0 ? [`Reached ${describeLines(reach)}.`] : []),
    ...(hooks.length > 0 ? [`Ran ${hooksOutcome(hooks)}.`] : []),
  ];
  return lines.length > 0 ? lines : ['Called no function, since none was listed.'];
}

function isGap({ stage, code }: Skipped): boolean {
  return code !== 'nothing-to-run' && ['listing', 'smoke', 'hooks', 'package', 'hosts', 'base'].includes(stage);
}
