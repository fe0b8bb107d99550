import { isAppOnly } from '../../core/apps.ts';
import type { Problem } from '../../core/problem.ts';
import type { AgentBudget, ToolsReport } from '../../core/report.ts';
import type { PluginFunction } from '../../core/tool.ts';
import type { Catalog } from '../../jobs/job.ts';
import { Toolbox } from '../../jobs/toolbox.ts';
import type { Agent } from '../../plugin/agent.ts';
import { agentsIn } from '../../plugin/eval.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { compareText, count, thousands } from '../../util/text.ts';
import { definitionTokens, estimateTokens } from '../../util/tokens.ts';

export const PLUGIN_BUDGET = 16_000;
const AGENT_BUDGET = 8000;

interface Weighed extends PluginFunction {
  tokens: number;
}

const weigh = (functions: PluginFunction[]): Weighed[] =>
  functions
    .map((each) => ({ ...each, tokens: definitionTokens(each.definition) }))
    .sort((a, b) => b.tokens - a.tokens || compareText(a.name, b.name));

const total = (functions: Weighed[]): number => functions.reduce((sum, { tokens }) => sum + tokens, 0);

/** Measures the plugin's tool definitions, and each agent's, against their budgets. */
export function checkBudgets(plugin: Plugin, catalog: Catalog, problems: Problem[]): Omit<ToolsReport, 'servers'> {
  const own = catalog.functions.filter(({ server }) => plugin.servers.some(({ id }) => id === server));
  const all = weigh(own.filter(({ definition }) => !isAppOnly(definition)));
  const appOnly = own.filter(({ definition }) => isAppOnly(definition)).map(({ name }) => ({ name, tokens: 0 }));
  // An agent written in an eval is not shipped, so it has a budget only if it sets one.
  const inPlace = agentsIn(plugin.evals).filter(({ limits }) => limits.toolTokens);
  const { toolTokens, places } = plugin.settings;
  const budget = toolTokens ?? PLUGIN_BUDGET;
  if (total(all) > budget) {
    problems.push({
      ...overBudget(
        `the plugin's ${count(all.length, 'function')}`,
        all,
        budget,
        toolTokens && !places.toolTokens ? 'tool-tokens' : 'tool_tokens',
      ),
      at: places.toolTokens ?? plugin.at,
      // Only oz0 enforces the default. Elsewhere it is advice until somebody sets a budget.
      severity: toolTokens === undefined && plugin.format !== 'oz0' ? 'warning' : 'error',
    });
  }
  return {
    tokens: total(all),
    budget,
    functions: [...all.map(({ name, tokens }) => ({ name, tokens })), ...appOnly],
    agents: [...plugin.agents, ...inPlace].map((agent) => checkAgent(agent, catalog, problems)),
  };
}

function checkAgent(agent: Agent, catalog: Catalog, problems: Problem[]): AgentBudget {
  const toolbox = new Toolbox(catalog.agents.find(({ file }) => file === agent.file) ?? agent, catalog);
  const builtIns = (lazy: boolean) =>
    toolbox.builtIns(lazy).map((tool) => ({ name: tool.name, server: 'oz', definition: { ...tool } }));
  const sent = { eager: weigh([...toolbox.functions, ...builtIns(false)]), lazy: weigh(builtIns(true)) };
  const { name, toolLoading: loading, limits, node } = agent;
  const budget = limits.toolTokens ?? AGENT_BUDGET;
  if (total(sent[loading]) > budget) {
    const problem = overBudget(
      `agent ${name}'s ${count(sent[loading].length, 'function')}`,
      sent[loading],
      budget,
      'limits.tool_tokens',
    );
    const lazy =
      total(sent.lazy) <= budget ? `, or set tool_loading: lazy (about ${count(total(sent.lazy), 'token')})` : '';
    problems.push({
      ...problem,
      agent: name,
      fix: problem.fix + lazy,
      at: (limits.toolTokens === undefined ? node.at('tools') : node.at('limits', 'tool_tokens')).place,
    });
  }
  return {
    name,
    tokens: total(sent[loading]),
    budget,
    loading,
    eagerTokens: total(sent.eager),
    lazyTokens: total(sent.lazy),
  };
}

function overBudget(subject: string, functions: Weighed[], budget: number, setting: string): Omit<Problem, 'at'> {
  const tokens = total(functions);
  const biggest = functions.slice(0, 3);
  const names = biggest.map((each) => `${each.name} (${thousands(each.tokens)})`).join(', ');
  const cuts = cutsFor(biggest);
  const excess = tokens - budget;
  // Where halving the biggest would not be enough, the number of functions is the trouble.
  if (total(biggest) / 2 < excess && functions.length > biggest.length) {
    cuts.push(`offer about ${count(Math.ceil(excess / (tokens / functions.length)), 'function')} fewer`);
  }
  return {
    rule: 'tools.budget',
    message: `${subject} ${functions.length === 1 ? 'adds' : 'add'} about ${thousands(tokens)} tokens to every model request, over the budget of ${thousands(budget)}; the biggest: ${names}`,
    fix: `save ${count(excess, 'token')}: ${cuts.join('; ')}; or raise ${setting}`,
  };
}

/** Names the larger part of each function: its description or its input schema. */
function cutsFor(functions: Weighed[]): string[] {
  const parts = functions.map(({ name, definition }) => {
    const description = estimateTokens(definition.description);
    const schema = estimateTokens(definition.inputSchema);
    return { wordy: description >= schema, text: `${name} (${count(Math.max(description, schema), 'token')})` };
  });
  const cut = (wordy: boolean, how: string) => {
    const chosen = parts.filter((part) => part.wordy === wordy).map(({ text }) => text);
    return chosen.length > 0 ? [`${how} of ${chosen.join(', ')}`] : [];
  };
  return [...cut(true, 'shorten the description'), ...cut(false, 'drop parameters, enums or words from the schema')];
}
