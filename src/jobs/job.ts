import type { Fault } from '../core/fault.ts';
import type { OfferRequest, PluginFunction, ToolResult } from '../core/tool.ts';
import type { Outcome, Trace } from '../core/trace.ts';
import type { AgentDefinition } from '../plugin/agent.ts';
import type { Target } from '../plugin/eval.ts';
import type { Approval } from '../plugin/expect.ts';
import type { FlowDefinition } from '../plugin/flow.ts';
import type { Origin, PolicyDefinition } from '../plugin/policy.ts';
import type { Prices } from '../plugin/settings.ts';
import type { SkillDefinition } from '../plugin/skill.ts';
import type { JsonObject } from '../util/json.ts';
import type { ModelAnswer, ModelRequest } from './models/model.ts';

/** What a job can call: its plugin's, and that of the plugins it uses. */
export interface Catalog {
  functions: PluginFunction[];
  agents: AgentDefinition[];
  flows: FlowDefinition[];
  skills: SkillDefinition[];
}

/** One run of a tool, an agent or a flow, as plain data. Given the same answers, it takes the same steps. */
export interface Job {
  id: string;
  target: Pick<Target, 'kind' | 'name'>;
  input: unknown;
  origin: Origin;
  policy?: PolicyDefinition;
  catalog: Catalog;
  prices: Prices;
  /** The steps of its flow whose failure does not end it. */
  mayFail?: string[];
}

export interface CallRequest {
  /** Which call of the job this is. It is the same whenever the job is run again. */
  key: string;
  /** SERVER.FUNCTION, or with `offer` that word and SERVER.NAME. */
  name: string;
  /** Set where it is no function that is called. */
  offer?: OfferRequest;
  input: JsonObject;
  idempotencyKey: string;
}

/** All that a job does to the world outside it. A `Fault` from any of these halts the job. */
export interface Effects {
  tool(request: CallRequest): Promise<ToolResult>;
  model(request: ModelRequest): Promise<ModelAnswer>;
  approval(request: CallRequest): Promise<Approval | 'unanswered'>;
}

/**
 * The job itself failed, which a case may expect. A `Fault` never counts as that.
 * Users' evals and cassettes hold these messages, so they must not be reworded.
 */
export class JobFailure extends Error {}

/** With a `halt`, the trace has no outcome: the job could not be run to its end. */
export interface JobResult {
  trace: Trace;
  halt?: Fault;
  /** Those of a flow that it got to. */
  steps?: StepRun[];
  /** The models that `max_cost_usd` could not count. */
  unpriced?: string[];
}

export interface StepRun {
  id: string;
  /** Where its events begin in the trace. */
  firstEvent: number;
  /** Missing where the job was halted in it. */
  outcome?: Outcome | { status: 'skipped' };
  /** It failed because its own condition or input could not be evaluated. */
  hasMistake?: boolean;
}
