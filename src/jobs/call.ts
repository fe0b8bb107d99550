// The one way from a job to a function: through the policy and, where it asks, an approval.

import { hash } from 'node:crypto';
import type { ToolResult } from '../core/tool.ts';
import type { PolicyDefinition } from '../plugin/policy.ts';
import { type JsonObject, tryJson } from '../util/json.ts';
import { type CallRequest, JobFailure } from './job.ts';
import { decide } from './policy.ts';
import type { Scope } from './scope.ts';

export type Answer = Omit<ToolResult, 'bytes'>;

/** The same for the same call of the same job, and shaped as a UUID, which is what most services ask for. */
function idempotencyKey(jobId: string, key: string): string {
  const hex = hash('sha256', `${jobId} ${key}`);
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

/** Calls a function if it may be called. `perform` is for one that the runtime itself provides. */
export async function guardedCall(
  scope: Scope,
  step: string,
  name: string,
  input: JsonObject,
  perform?: (input: JsonObject) => Promise<Answer>,
): Promise<Answer> {
  const { job, effects, journal, made } = scope.state;
  const key = scope.key(step);
  const request: CallRequest = { key, name, input, idempotencyKey: idempotencyKey(job.id, key) };
  const refusal = job.policy && (await clear(scope, job.policy, request));
  if (refusal !== undefined) return traceRefusal(scope, step, name, request.input, refusal);
  scope.emit({ type: 'call', id: key, name, input: request.input });
  const answer = perform
    ? await perform(request.input)
    : await journal.step(`tool ${key}`, () => effects.tool(request));
  scope.emit({ type: 'result', id: key, ok: answer.ok, text: answer.text });
  made.push({ name, ok: answer.ok });
  return answer;
}

export function traceRefusal(scope: Scope, step: string, name: string, input: unknown, text: string): Answer {
  scope.emit({ type: 'call', id: scope.key(step), name, input, blocked: true });
  scope.emit({ type: 'result', id: scope.key(step), ok: false, text });
  return { ok: false, text };
}

/** Says why the call may not be made, if it may not. An edit changes `request.input`. */
async function clear(scope: Scope, policy: PolicyDefinition, request: CallRequest): Promise<string | undefined> {
  const { effects, journal } = scope.state;
  const { key: id, name } = request;
  const { action, rule, decisions } = await decide(scope.state, policy, name, request.input);
  for (const decision of decisions) scope.took(decision);
  scope.emit({ type: 'policy', id, name, rule, action });
  if (action === 'allow') return undefined;
  if (action === 'deny') return denial(name, rule);

  const given = await journal.step(`approval ${id}`, () => effects.approval(request));
  const answer = typeof given === 'object' ? 'edit' : given;
  const edited = typeof given === 'object' ? { ...request.input, ...given.edit } : undefined;
  scope.emit({ type: 'approval', id, name, answer, ...(edited && { before: request.input, after: edited }) });
  if (rule !== undefined && answer !== 'unanswered')
    scope.took({ file: policy.file, kind: 'approval', point: rule, branch: answer });
  if (answer === 'deny' || answer === 'unanswered') return `${name} was denied by its approver`;
  if (!edited) return undefined;

  // An approver can allow what the policy asks about, but not what it denies.
  request.input = edited;
  const again = await decide(scope.state, policy, name, edited);
  if (again.action !== 'deny') return undefined;
  for (const decision of again.decisions) scope.took(decision);
  scope.emit({ type: 'policy', id, name, rule: again.rule, action: 'deny' });
  return `after its approver's edit, ${denial(name, again.rule)}`;
}

const denial = (name: string, rule: string | undefined): string =>
  `${name} was denied by ${rule === undefined ? "the policy's default" : `policy rule ${rule}`}`;

export interface Output {
  output: unknown;
  text: string;
}

/** A call as a whole job or a flow's step, which fails when the call does. */
export async function runCall(scope: Scope, step: string, name: string, input: JsonObject): Promise<Output> {
  const { ok, text, structured } = await guardedCall(scope, step, name, input);
  if (!ok) throw new JobFailure(text);
  return { output: structured ?? tryJson(text) ?? text, text };
}
