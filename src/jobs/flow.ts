import { CelError, fill, holds } from '../plugin/cel.ts';
import type { FlowDefinition, FlowStep } from '../plugin/flow.ts';
import { asText, isObject, type JsonObject } from '../util/json.ts';
import { runAgent } from './agent.ts';
import { type Output, runCall } from './call.ts';
import { JobFailure } from './job.ts';
import type { Scope } from './scope.ts';

/** Runs the steps in order. The first that fails, fails the flow. */
export async function runFlow(scope: Scope, flow: FlowDefinition, input: unknown): Promise<Output> {
  const steps: Record<string, { output: unknown; skipped: boolean }> = {};
  const variables = { input: input ?? {}, steps };
  let last: Output = { output: null, text: '' };
  for (const step of flow.steps) {
    const result = await naming(`step ${step.id}`, () => runStep(scope, flow.file, step, variables));
    steps[step.id] = { output: result?.output ?? null, skipped: !result };
    last = result ?? last;
  }
  if (flow.output === undefined) return last;
  const output = await naming('the output', async () => fill(flow.output, variables));
  return { output, text: asText(output) };
}

async function runStep(scope: Scope, file: string, step: FlowStep, variables: JsonObject): Promise<Output | undefined> {
  if (step.when !== undefined) {
    const runs = holds(step.when, variables);
    scope.took({ file, kind: 'when', point: step.id, branch: runs ? 'true' : 'false' });
    if (!runs) return undefined;
  }
  const input = fill(step.input, variables);
  scope.took({ file, kind: 'step', point: step.id, branch: 'ran' });
  if (step.kind === 'tool') {
    const args = input ?? {};
    if (!isObject(args)) throw new JobFailure(`its input is not a mapping of the arguments of ${step.target}`);
    return runCall(scope, step.id, step.target, args);
  }
  const agent = scope.state.job.catalog.agents.find(({ name }) => name === step.target);
  if (!agent) throw new Error(`a flow ran without its agent ${step.target}`);
  return runAgent(scope.within(step.id), agent, input ?? variables.input);
}

async function naming<T>(part: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof JobFailure || error instanceof CelError
      ? new JobFailure(`${part}: ${error.message}`)
      : error;
  }
}
