// What a shard's report holds, so that `merge` can give the verdict with no checkout.

import { hash } from 'node:crypto';
import { type Options, pickOptions, withVariables } from '../../core/options.ts';
import type { Place } from '../../core/problem.ts';
import type { PluginShard } from '../../core/shard.ts';
import { VERSION } from '../../core/version.generated.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { applySettings } from '../../plugin/severity.ts';
import type { Share } from '../../stages/context.ts';
import { relativePath } from '../../util/files.ts';
import type { Checked } from '../checked.ts';
import type { InputDigests } from '../inputs.ts';
import { catalogue } from '../rules.generated.ts';
import { STAGES } from '../stages.ts';

export const mutedKey = (rule: string, { file, line }: Place): string => `${rule} ${file}:${line}`;

/** The same for the shards of one run, and for no others. */
export function runIdOf(digests: Map<Plugin, string>, inputs: InputDigests, options: Options): string {
  const asked = pickOptions(withVariables(options), ({ affectsVerdict }) => affectsVerdict);
  const each = [...digests].map(([plugin, digest]) => {
    const { toolTokens, minCoverage, maxAmplification, failOn, rules } = plugin.settings;
    return [relativePath(plugin.root, plugin.dir), digest, toolTokens, minCoverage, maxAmplification, failOn, rules];
  });
  const read = [...digests.keys()].map((plugin) => inputs.of(plugin));
  return hash('sha256', JSON.stringify([VERSION, asked, each, read]));
}

export function factsForMerge({ plugin, report, expected }: Checked, share: Share): PluginShard {
  const ofStages = STAGES.flatMap((stage) => stage.factsForMerge?.(plugin, report) ?? []);
  const ofGaps = [expected, ...expected.servers].map(({ at }) => ({ rule: 'run.incomplete' as const, at }));
  const possible = [...ofStages.flatMap(({ mayRaise }) => mayRaise), ...ofGaps].map((each) => ({
    ...each,
    message: '',
    fix: '',
  }));
  const shown = new Set(applySettings(possible, plugin, catalogue).map(({ rule, at }) => mutedKey(rule, at)));
  const portable = <Placed extends { at: Place }>(placed: Placed): Placed => ({
    ...placed,
    at: { ...placed.at, file: relativePath(plugin.root, placed.at.file) },
  });
  const hidden = possible.filter(({ rule, at }) => !shown.has(mutedKey(rule, at)));
  const common = {
    isHome: share.isPrimary,
    rules: plugin.settings.rules,
    muted: hidden.map(portable).map(({ rule, at }) => mutedKey(rule, at)),
    expected: { ...portable(expected), servers: expected.servers.map(portable) },
  };
  return Object.assign(common, ...ofStages.map(({ facts }) => facts));
}
