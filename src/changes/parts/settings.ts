// The settings that decide how much the gate demands.
import type { Rules } from '../../core/rules.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { PLUGIN_BUDGET } from '../../stages/listing/budget.ts';
import type { Part } from './part.ts';

const FAIL_ON = ['never', 'error', 'warning'];
const SEVERITIES = ['off', 'warning', 'error'];

export function settingsPart({ settings, at }: Plugin, rules: Rules): Part {
  const { minCoverage, maxAmplification, toolTokens, claudeEvalThreshold, failOn, failOnBreaking, drill } = settings;
  const hosts = (settings.loadIn ?? []).map((host) => host.split('@')[0]);
  const rank = (severity = '') => SEVERITIES.indexOf(severity);
  const ofRules = Object.entries(settings.rules).map(([id, set]) => [
    `rules.${id}`,
    rank(set) - rank(rules[id]?.severity),
  ]);
  return {
    kind: 'settings',
    name: '',
    serves: 'gate',
    at,
    fields: {
      min_coverage: minCoverage,
      max_amplification: maxAmplification,
      tool_tokens: toolTokens,
      claude_eval_threshold: claudeEvalThreshold,
      fail_on: failOn,
      fail_on_breaking: failOnBreaking,
      fail_on_behaviour: settings.failOnBehaviour,
      volatile: settings.volatile.map(String),
      drill,
      skip: Object.fromEntries(settings.skip.map((stage) => [stage, true])),
      load_in: Object.fromEntries(hosts.map((host) => [host, true])),
      rules: settings.rules,
    },
    strictness: {
      min_coverage: minCoverage ?? 0,
      max_amplification: -(maxAmplification ?? Infinity),
      tool_tokens: -(toolTokens ?? PLUGIN_BUDGET),
      claude_eval_threshold: claudeEvalThreshold ?? 1,
      fail_on: FAIL_ON.indexOf(failOn),
      fail_on_breaking: Number(failOnBreaking ?? false),
      fail_on_behaviour: Number(settings.failOnBehaviour ?? false),
      drill: Number(drill ?? false),
      // What one side does not name counts as 0 there.
      ...Object.fromEntries(settings.skip.map((stage) => [`skip.${stage}`, -1])),
      ...Object.fromEntries(hosts.map((host) => [`load_in.${host}`, 1])),
      ...Object.fromEntries(ofRules),
    },
  };
}
