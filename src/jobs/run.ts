import { asFault } from '../core/fault.ts';
import type { Trace } from '../core/trace.ts';
import type { JsonObject } from '../util/json.ts';
import { unreachable } from '../util/unreachable.ts';
import { runAgent } from './agent.ts';
import { type Output, runCall } from './call.ts';
import { runFetch } from './fetch.ts';
import { type Effects, type Job, JobFailure, type JobResult, type StepRun } from './job.ts';
import { Journal } from './journal.ts';
import { Scope } from './scope.ts';

/** Runs a job whose target is in its catalog, from its start or from where its journal ends. */
export async function runJob(job: Job, effects: Effects, journal = new Journal()): Promise<JobResult> {
  const trace: Trace = { events: [] };
  const steps: StepRun[] = [];
  const unpriced = new Set<string>();
  try {
    const scope = new Scope({ job, effects, journal, events: trace.events, made: [], unpriced });
    const { output, text } = await runTarget(scope, steps);
    trace.outcome = { status: 'completed', output, text };
  } catch (error) {
    if (!(error instanceof JobFailure)) return { trace, steps, halt: asFault(error) };
    trace.outcome = { status: 'failed', error: error.message };
  }
  return { trace, steps, unpriced: [...unpriced] };
}

async function runTarget(scope: Scope, steps: StepRun[]): Promise<Output> {
  const { target, input, catalog } = scope.state.job;
  const definitionIn = <T extends { name: string }>(definitions: readonly T[]): T => {
    const found = definitions.find(({ name }) => name === target.name);
    if (!found) throw new Error(`a job ran without its ${target.kind} ${target.name}`);
    return found;
  };
  switch (target.kind) {
    case 'tool':
      return runCall(scope, 'call', target.name, (input ?? {}) as JsonObject);
    case 'prompt':
    case 'resource':
      return runFetch(scope, 'call', { kind: target.kind, target: target.name }, (input ?? {}) as JsonObject);
    case 'agent':
      return runAgent(scope, definitionIn(catalog.agents), input);
    case 'flow':
      return (await import('./flow.ts')).runFlow(scope, definitionIn(catalog.flows), input, steps);
    case 'trace':
    case 'hook':
      throw new Error(`a ${target.kind} is never run as a job`);
    default:
      return unreachable(target.kind);
  }
}
