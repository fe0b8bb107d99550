import { CelError, fill, holds } from '../plugin/cel.ts';
import type { FlowDefinition, FlowStep } from '../plugin/flow.ts';
import { asText, isObject, type JsonObject } from '../util/json.ts';
import { runAgent } from './agent.ts';
import { type Output, runCall } from './call.ts';
import { runFetch } from './fetch.ts';
import { JobFailure, type StepRun } from './job.ts';
import type { Scope } from './scope.ts';

/** Runs the steps in order, and adds each to `runs`. The first that fails, fails the flow, unless the job allows it. */
export async function runFlow(scope: Scope, flow: FlowDefinition, input: unknown, runs: StepRun[]): Promise<Output> {
  const steps: Record<string, Output & { skipped: boolean }> = {};
  const variables = { input: input ?? {}, steps };
  let last: Output = { output: null, text: '' };
  for (const step of flow.steps) {
    const run: StepRun = { id: step.id, firstEvent: scope.state.events.length };
    runs.push(run);
    let result: Output | undefined;
    try {
      result = await runStep(scope, flow.file, step, variables);
      run.outcome = result ? { status: 'completed', ...result } : { status: 'skipped' };
    } catch (error) {
      if (!(error instanceof JobFailure || error instanceof CelError)) throw error;
      // A mistake in the step's own expressions is never the failure that a case expects.
      if (error instanceof CelError) run.hasMistake = true;
      run.outcome = { status: 'failed', error: error.message };
      if (run.hasMistake || !scope.state.job.mayFail?.includes(step.id))
        throw new JobFailure(`step ${step.id}: ${error.message}`);
      result = { output: error.message, text: error.message };
    }
    steps[step.id] = { output: result?.output ?? null, text: result?.text ?? '', skipped: !result };
    last = result ?? last;
  }
  if (flow.output === undefined) return last;
  try {
    const output = fill(flow.output, variables);
    return { output, text: asText(output) };
  } catch (error) {
    throw error instanceof CelError ? new JobFailure(`the output: ${error.message}`) : error;
  }
}

async function runStep(scope: Scope, file: string, step: FlowStep, variables: JsonObject): Promise<Output | undefined> {
  if (step.when !== undefined) {
    const runs = holds(step.when, variables);
    scope.took({ file, kind: 'when', point: step.id, branch: runs ? 'true' : 'false' });
    if (!runs) return undefined;
  }
  const input = fill(step.input, variables);
  scope.took({ file, kind: 'step', point: step.id, branch: 'ran' });
  if (step.kind !== 'agent') {
    const args = input ?? {};
    if (!isObject(args)) throw new JobFailure(`its input is not a mapping of the arguments of ${step.target}`);
    if (step.kind === 'tool') return runCall(scope, step.id, step.target, args);
    return runFetch(scope, step.id, { kind: step.kind, target: asText(fill(step.target, variables)) }, args);
  }
  const agent = scope.state.job.catalog.agents.find(({ name }) => name === step.target);
  if (!agent) throw new Error(`a flow ran without its agent ${step.target}`);
  return runAgent(scope.within(step.id), agent, input ?? variables.input);
}
