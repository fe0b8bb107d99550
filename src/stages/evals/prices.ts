import type { Problem } from '../../core/problem.ts';
import { agentsIn } from '../../plugin/eval.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { listSome } from '../../util/text.ts';
import type { CaseObserver, CaseRun } from './run-eval.ts';

/** Gathers the models with no price from all cases, since one setting mends them all. */
export class MissingPrices implements CaseObserver {
  readonly #models = new Set<string>();

  after({ unpriced = [] }: CaseRun): void {
    for (const model of unpriced) this.#models.add(model);
  }

  problems(plugin: Plugin): Problem[] {
    const models = [...this.#models].sort();
    if (models.length === 0) return [];
    const limited = [...plugin.agents, ...agentsIn(plugin.evals)].filter(
      ({ limits }) => limits.maxCostUsd !== undefined,
    );
    const agent = limited.find(({ model }) => models.includes(model)) ?? limited[0];
    const entries = models.map((model) => `"${model}": { input: …, output: … }`);
    return [
      {
        rule: 'model.price',
        at: agent?.node.at('limits', 'max_cost_usd').place ?? plugin.at,
        message: `max_cost_usd was not checked, since the price of ${listSome(models)} is unknown`,
        fix: `add to plugin-gate.yaml, in dollars per million tokens: prices: { ${entries.join(', ')} }`,
      },
    ];
  }
}
