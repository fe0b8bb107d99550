// One call of a function, through as many requests as its era and its definition ask for.
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../core/fault.ts';
import type { CallOptions, ToolDefinition } from '../../core/tool.ts';
import { isObject, type JsonObject, objectOf } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { mirroredHeaders } from './headers.ts';
import { malformed, refused } from './refusal.ts';
import { type CallResult, describeError, readCallResult } from './results.ts';
import { RpcError } from './rpc.ts';
import type { Session } from './session.ts';
import { answerAsUser, isForUser } from './user.ts';

/** These two are the official client's. */
const MAX_ROUNDS = 10;
const ROUND_PAUSE_MS = 250;
const MISSING_CLIENT_CAPABILITY = -32021;

/** What a server may ask of a client that offers it, by the request's method. */
const FEATURES = new Map<unknown, string>([
  ['roots/list', 'roots'],
  ['elicitation/create', 'elicitation'],
  ['sampling/createMessage', 'sampling'],
]);

export async function callTool(
  session: Session,
  tool: ToolDefinition,
  input: JsonObject,
  { timeout, meta }: CallOptions,
): Promise<CallResult> {
  const params = { name: tool.name, arguments: input, _meta: meta };
  session.rpc.declined.clear();
  const answer = await send(session, tool, params, timeout);
  const { issuesOf } = await session.schemas;
  const result =
    answer instanceof RpcError
      ? { ok: false, text: answer.message, bytes: Buffer.byteLength(answer.message), types: [describeError(answer)] }
      : await readCallResult(tool, answer, issuesOf(session.era, 'result', answer), session.era);

  const needed = result.ok ? undefined : neededFeature(answer, session.rpc.declined);
  if (needed) session.report(notOffered(needed, `, in a call of ${excerpt(tool.name, 80)}`));
  return result;
}

type Params = JsonObject & { arguments: JsonObject };

function send(session: Session, tool: ToolDefinition, params: Params, timeout: number): Promise<JsonObject | RpcError> {
  if (session.era === 'stateless')
    return askInRounds(session, 'tools/call', params, timeout, mirroredHeaders(tool.inputSchema, params.arguments));
  const runsTasks = dig(session.capabilities, 'tasks', 'requests', 'tools', 'call') !== undefined;
  if (runsTasks && dig(tool, 'execution', 'taskSupport') === 'required') return callAsTask(session, params, timeout);
  return session.ask('tools/call', params, timeout);
}

/** tasks/result waits until the task has ended, and gives what the call would have given. */
async function callAsTask(session: Session, params: Params, timeout: number): Promise<JsonObject | RpcError> {
  const created = await session.ask('tools/call', { ...params, task: {} }, timeout);
  if (created instanceof RpcError) return created;
  // A call that is refused outright, as for its input, never becomes a task.
  if (created.task === undefined && created.isError === true) return created;
  const issues = (await session.schemas).taskIssues(created);
  if (issues.length > 0) throw refused('gave a task', issues, created);
  return session.ask('tasks/result', { taskId: dig(created, 'task', 'taskId') }, timeout);
}

/** A stateless server may hand back its state or questions for the user, to be asked again with those. */
export async function askInRounds(
  session: Session,
  method: string,
  params: JsonObject,
  timeout: number,
  headers?: Record<string, string>,
): Promise<JsonObject | RpcError> {
  let requestState: unknown;
  let inputResponses: JsonObject | undefined;
  for (let round = 0; round <= MAX_ROUNDS; round++) {
    if (round > 0 && !inputResponses) await delay(ROUND_PAUSE_MS);
    const answer = await session.ask(method, { ...params, requestState, inputResponses }, timeout, headers);
    if (answer instanceof RpcError || answer.resultType !== 'input_required') return answer;
    inputResponses = await answerQuestions(session, answer);
    if (!inputResponses && typeof answer.requestState !== 'string')
      throw malformed('asked for input without saying which', answer);
    requestState = answer.requestState;
  }
  // A real user might have given an answer that it takes.
  if (inputResponses) return new RpcError({ message: `it still had questions after ${MAX_ROUNDS} made-up answers` });
  // Made-up calls have a frozen clock, so a server that waits for some time to pass never gets there.
  if (session.user) return new RpcError({ message: `it was still at work after ${MAX_ROUNDS} rounds` });
  throw malformed(`still asked to be called again after ${MAX_ROUNDS} rounds`);
}

/** By the questions' keys. Undefined where it has none. */
async function answerQuestions({ user }: Session, answer: JsonObject): Promise<JsonObject | undefined> {
  const responses: [string, JsonObject][] = [];
  for (const [key, request] of Object.entries(objectOf(answer.inputRequests))) {
    const method = dig(request, 'method');
    const feature = FEATURES.get(method);
    if (!feature) throw malformed('asked for input without saying which', answer);
    if (!user || !isForUser(method)) throw notOffered(feature);
    responses.push([key, await answerAsUser(user, objectOf(request))]);
  }
  return responses.length > 0 ? Object.fromEntries(responses) : undefined;
}

function neededFeature(answer: JsonObject | RpcError, declined: Set<string>): string | undefined {
  if (!(answer instanceof RpcError) || answer.code !== MISSING_CLIENT_CAPABILITY) return featureAmong([...declined]);
  const required = dig(answer.data, 'requiredCapabilities');
  return [...FEATURES.values()].find((feature) => dig(required, feature)) ?? 'a feature of the client';
}

const featureAmong = (methods: unknown[]): string | undefined =>
  methods.map((method) => FEATURES.get(method)).find(Boolean);

function notOffered(feature: string, where = ''): Fault {
  return new Fault(
    'server.unsupported',
    `asked for ${feature}, which the gate does not offer${where}`,
    'accept the same information as an argument when the client lacks this feature, or test in a host that has it',
  );
}

function dig(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);
}
