// How much of the plugins a run exercised. It stands beside every verdict, so that a pass of nothing is not read as more.
import { count } from '../util/text.ts';
import { describeLines } from './lines.ts';
import { hooksOutcome, smokeOutcome } from './measures.ts';
import type { PluginReport, Report, Skipped } from './report.ts';
import { sum } from './totals.ts';

const MOST_REASONS = 3;

/** Sentences, which may hold a plugin's own text. `lint` says nothing: it is not asked to run anything. */
export function testedLines({ command, plugins }: Report): string[] {
  const embedded = plugins.filter(({ runtime }) => runtime === 'embedded');
  if (command === 'lint' || embedded.length === 0) return [];
  const reasons = [...new Set(embedded.flatMap(({ skipped }) => skipped.filter(isGap).map(({ reason }) => reason)))];
  const more =
    reasons.length > MOST_REASONS ? [`and ${count(reasons.length - MOST_REASONS, 'more reason')} in the table`] : [];
  const gaps = reasons.length > 0 ? [`Not tested: ${[...reasons.slice(0, MOST_REASONS), ...more].join('; ')}.`] : [];
  return [...calledLine(embedded), ...gaps];
}

function calledLine(plugins: PluginReport[]): string[] {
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
