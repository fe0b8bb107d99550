// What oz0's lines mean for the gate.

import type { Problem } from '../core/problem.ts';
import type { ProbeReport } from '../core/report.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { thousands } from '../util/text.ts';
import type { Budget, Lines } from './lines.ts';
import { placer } from './places.ts';

/** The growth from which oz0 is documented to name a function. */
const FLAGGED_FROM = 10;

/** oz0's exit code decides, so nothing that it lets pass is an error here. */
export function findingProblems({ findings }: Lines, plugin: Plugin, hasFailed: boolean): Problem[] {
  const place = placer(plugin);
  return findings.map(({ severity, text, fix }) => ({
    rule: 'oz0.finding',
    ...place(text),
    severity: hasFailed ? severity : 'warning',
    fix: fix ?? 'oz0 gave no fix: see its manual for this message',
  }));
}

export function budgetProblems(budgets: Budget[], plugin: Plugin): Problem[] {
  const { toolTokens = Infinity, places } = plugin.settings;
  return budgets.flatMap(({ agent, tokens, budget }): Problem[] => {
    const limit = agent === undefined ? Math.min(budget, toolTokens) : budget;
    if (tokens <= limit) return [];
    const node = plugin.agents.find(({ name }) => name === agent)?.node.at('limits', 'tool_tokens');
    const whose = agent === undefined ? 'the plugin' : `agent ${agent}`;
    const field = agent === undefined ? 'tool_tokens' : 'limits.tool_tokens';
    return [
      {
        rule: 'tools.budget',
        agent,
        at: (agent === undefined ? places.toolTokens : node?.place) ?? plugin.at,
        message: `${whose}'s tool definitions take about ${thousands(tokens)} tokens, over the budget of ${thousands(limit)}`,
        fix: `shorten the biggest definitions, or raise ${field}`,
      },
    ];
  });
}

export function probeProblems(probes: ProbeReport[], plugin: Plugin): Problem[] {
  const { maxAmplification = Infinity } = plugin.settings;
  return probes.flatMap(({ function: name, multiplier, flagged, reason }): Problem[] => {
    const isOver = (multiplier ?? 0) > maxAmplification;
    if (!flagged && !isOver) return [];
    const limit = isOver ? `, over the limit of x${maxAmplification}` : '';
    return [
      {
        rule: 'probe.amplification',
        severity: isOver ? 'error' : undefined,
        at: plugin.servers.find(({ id }) => name.startsWith(`${id}.`))?.at ?? plugin.at,
        message: `${name}: x${multiplier?.toFixed(1)}${limit}${reason ? `: ${reason}` : ''}`,
        fix: 'limit its answer, or split it into pages',
      },
    ];
  });
}

/** Limits of ours that oz0 has no flag for, and printed too little to be held to. */
export function unmeasuredProblems(plugin: Plugin, budgets: Budget[], isProbed: boolean): Problem[] {
  const { toolTokens, maxAmplification, places } = plugin.settings;
  const problems: Problem[] = [];
  const own = plugin.parts.find(({ format }) => format === 'oz0')?.settings?.toolTokens;
  if (toolTokens !== undefined && toolTokens !== own && !budgets.some(({ agent }) => agent === undefined))
    problems.push({
      rule: 'oz0.unmeasured',
      at: places.toolTokens ?? plugin.at,
      message: `a budget of ${thousands(toolTokens)} tokens is set, but oz0 printed no estimate for the plugin`,
      fix: 'set tool_tokens in oz0-plugin.yaml, where oz0 reads it',
    });
  if (maxAmplification !== undefined && (!isProbed || maxAmplification < FLAGGED_FROM))
    problems.push({
      rule: 'oz0.unmeasured',
      at: places.maxAmplification ?? plugin.at,
      message: `a limit of x${maxAmplification} is set, but ${isProbed ? `oz0 is only known to report growth of x${FLAGGED_FROM} or more` : 'the probe is off'}`,
      fix: isProbed
        ? `raise it to ${FLAGGED_FROM}, or use the embedded runtime`
        : 'turn the probe on, or remove the limit',
    });
  return problems;
}
