// What a shard's report carries, so that `merge` can give the verdict with no checkout.
import { createHash } from 'node:crypto';
import type { Options } from '../../core/options.ts';
import type { Place } from '../../core/problem.ts';
import type { PluginReport } from '../../core/report.ts';
import type { RuleId } from '../../core/rules.ts';
import type { PluginShard } from '../../core/shard.ts';
import { VERSION } from '../../core/version.generated.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { relativePath } from '../../util/files.ts';
import { applySettings } from '../findings.ts';

export const mutedKey = (rule: string, { file, line }: Place): string => `${rule} ${file}:${line}`;

/** The same for the shards of one run, and for no others. */
export function runIdOf(digests: Map<Plugin, string>, options: Options): string {
  const { eval: only, probe, drill, drillOnly, drillStep, live, command, onlyNew, maxTokenIncrease } = options;
  const each = [...digests].map(([plugin, digest]) => {
    const { toolTokens, minCoverage, maxAmplification, failOn, rules } = plugin.settings;
    return [relativePath(plugin.root, plugin.dir), digest, toolTokens, minCoverage, maxAmplification, failOn, rules];
  });
  const asked = [only, probe, drill, drillOnly, drillStep, live, command, onlyNew, maxTokenIncrease];
  return createHash('sha256')
    .update(JSON.stringify([VERSION, asked, each]))
    .digest('hex');
}

export function carry(plugin: Plugin, report: PluginReport, isHome: boolean): PluginShard {
  const portable = (at: Place): Place => ({ ...at, file: relativePath(plugin.root, at.file) });
  const minimumAt = plugin.settings.places.minCoverage ?? plugin.at;
  const evals = plugin.evals.map(({ name, definition }) => ({
    name,
    at: definition?.node.at('threshold').place ?? plugin.at,
    cases: definition?.isolate === 'case' ? definition.cases.map((each) => each.name) : undefined,
  }));
  const judgedLater: (readonly [RuleId, Place])[] = [
    ['coverage.minimum', minimumAt],
    ['coverage.none', minimumAt],
    ...evals.map(({ at }) => ['eval.threshold', at] as const),
    ...(report.coverage?.branches ?? []).map(
      ({ file, line, column }) => ['coverage.unreached', { file: `${plugin.root}/${file}`, line, column }] as const,
    ),
  ];
  const problems = judgedLater.map(([rule, at]) => ({ rule, at, message: '', fix: '' }));
  const heard = new Set(applySettings(problems, plugin).map(({ rule, at }) => mutedKey(rule, at)));
  return {
    isHome,
    rules: plugin.settings.rules,
    minimumAt: portable(minimumAt),
    evals: evals.map((each) => ({ ...each, at: portable(each.at) })),
    muted: problems
      .filter(({ rule, at }) => !heard.has(mutedKey(rule, at)))
      .map(({ rule, at }) => mutedKey(rule, portable(at))),
  };
}
