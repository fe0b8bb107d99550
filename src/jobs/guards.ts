// What an agent's own definition forbids: its limits, loop rules, schemas and outcome checks.

import type { Decision } from '../core/decisions.ts';
import { Fault } from '../core/fault.ts';
import type { EventOf } from '../core/trace.ts';
import type { AgentDefinition } from '../plugin/agent.ts';
import { formatDuration } from '../util/duration.ts';
import { messageOf } from '../util/errors.ts';
import { type JsonObject, sortKeys } from '../util/json.ts';
import { JobFailure } from './job.ts';
import type { Scope } from './scope.ts';

/** For an agent that sets none, so that no job runs for ever. */
const DEFAULT_MAX_STEPS = 50;

/** Watches one run of an agent. Each method throws `JobFailure` when the agent has gone too far. */
export class Guards {
  readonly #scope: Scope;
  readonly #agent: AgentDefinition;
  readonly #timeout: number;
  readonly #started = Date.now();
  readonly #firstEvent: number;
  readonly #calls = new Map<string, number>();
  readonly #broken = new Set<string>();

  constructor(scope: Scope, agent: AgentDefinition, timeout = Number.POSITIVE_INFINITY) {
    this.#scope = scope;
    this.#agent = agent;
    this.#timeout = Math.min(timeout, agent.limits.timeout ?? timeout);
    this.#firstEvent = scope.state.events.length;
  }

  beforeRequest(number: number): void {
    const { maxSteps = DEFAULT_MAX_STEPS } = this.#agent.limits;
    this.#checkSpending();
    if (number > maxSteps) this.#fail('limit', 'max_steps', `it needs more than its max_steps of ${maxSteps}`);
  }

  afterRequest(): void {
    this.#checkSpending();
  }

  /** Says what is wrong with making this call once more, without throwing yet: the trace should show the call. */
  beforeCall(name: string, input: unknown): (() => never) | undefined {
    const call = `${name} ${JSON.stringify(sortKeys(input))}`;
    const times = (this.#calls.get(call) ?? 0) + 1;
    this.#calls.set(call, times);
    const rule = this.#agent.loopRules.find(({ maxIdenticalCalls }) => times > maxIdenticalCalls);
    return (
      rule &&
      (() =>
        this.#fail(
          'loop',
          rule.id,
          `loop rule ${rule.id} tripped: ${name} was called ${times} times with the same arguments`,
        ))
    );
  }

  async checkShape(what: 'input' | 'output', schema: JsonObject | undefined, value: unknown): Promise<void> {
    if (!schema) return;
    const { misfit } = await import('../plugin/user-schema.ts');
    let reason: string | undefined;
    try {
      reason = misfit(schema, value);
    } catch (error) {
      throw new Fault(
        'eval.case',
        `the ${what}_schema of agent ${this.#agent.name} cannot be used: ${messageOf(error)}`,
        'correct the schema',
      );
    }
    if (reason)
      throw new JobFailure(`the ${what} of agent ${this.#agent.name} does not fit its ${what}_schema: ${reason}`);
  }

  /** Every check is tried, so that each has its branch. */
  async checkOutcome(input: unknown, output: unknown): Promise<void> {
    const { outcomeChecks, name, file } = this.#agent;
    if (outcomeChecks.length === 0) return;
    const { holds } = await import('../plugin/cel.ts');
    const failed = outcomeChecks.filter(({ id, check }) => {
      let passed: boolean;
      try {
        passed = holds(check, { input, output });
      } catch (error) {
        throw new Fault(
          'eval.case',
          `outcome check ${id} of agent ${name}: ${messageOf(error)}`,
          'correct the check; test an optional field with has() first',
        );
      }
      this.#scope.took({ file, kind: 'outcome', point: id, branch: passed ? 'passed' : 'failed' });
      return !passed;
    });
    if (failed.length > 0)
      throw new JobFailure(`the answer of agent ${name} failed outcome check ${failed.map(({ id }) => id).join(', ')}`);
  }

  /** Once the loop has run to an end, whatever it did not break held. */
  close(): void {
    const { file, limits, loopRules } = this.#agent;
    const held: Omit<Decision, 'file'>[] = loopRules.map(({ id }) => ({ kind: 'loop', point: id, branch: 'held' }));
    if (limits.maxSteps !== undefined) held.push({ kind: 'limit', point: 'max_steps', branch: 'within' });
    if (limits.maxCostUsd !== undefined) held.push({ kind: 'limit', point: 'max_cost_usd', branch: 'within' });
    for (const decision of held)
      if (!this.#broken.has(`${decision.kind} ${decision.point}`)) this.#scope.took({ file, ...decision });
  }

  #checkSpending(): void {
    const { name, limits } = this.#agent;
    if (Date.now() - this.#started > this.#timeout)
      throw new JobFailure(`agent ${name} stopped: it passed its timeout of ${formatDuration(this.#timeout)}`);
    if (limits.maxCostUsd === undefined) return;
    // What its colleagues spent for it counts too.
    const turns = this.#scope.state.events.slice(this.#firstEvent).filter((event) => event.type === 'turn');
    const cost = turns.reduce((sum, turn) => sum + this.#costOf(turn), 0);
    if (cost > limits.maxCostUsd)
      this.#fail(
        'limit',
        'max_cost_usd',
        `it cost $${Number(cost.toPrecision(4))}, more than its max_cost_usd of ${limits.maxCostUsd}`,
      );
  }

  #costOf({ model = '', usage }: EventOf<'turn'>): number {
    const { job, unpriced } = this.#scope.state;
    const price = job.prices[model];
    if (!price) {
      unpriced.add(model);
      return 0;
    }
    if (!usage)
      throw new Fault(
        'model.price',
        `an answer of ${model} has no token usage, so its cost is unknown`,
        'record it again with an API that reports usage',
      );
    const cached = usage.cached ?? 0;
    return (
      ((usage.input - cached) * price.input + cached * (price.cached ?? price.input) + usage.output * price.output) /
      1e6
    );
  }

  #fail(kind: 'limit' | 'loop', point: string, why: string): never {
    this.#broken.add(`${kind} ${point}`);
    this.#scope.took({ file: this.#agent.file, kind, point, branch: kind === 'loop' ? 'tripped' : 'exceeded' });
    throw new JobFailure(`agent ${this.#agent.name} stopped: ${why}`);
  }
}
