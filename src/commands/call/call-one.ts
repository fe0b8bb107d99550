// What `call` does with a name, once the servers are up.
import { makeStep } from '../../calls/plan.ts';
import type { Step, Subject } from '../../calls/record.ts';
import { mapReferences } from '../../calls/references.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import type { PluginRun, StartingRun } from '../../stages/context.ts';
import { CannotRun } from '../../util/errors.ts';
import { type JsonObject, listOf, objectOf } from '../../util/json.ts';
import type { Slot } from './new-case.ts';
import { type CallRequest, findServerName, isRemote } from './request.ts';
import { type CallResult, toResult } from './result.ts';
import type { Called } from './send.ts';
import { type Calling, narrowListing, send } from './send.ts';
import { checkInput, findSubject, listAll } from './subject.ts';

interface Made {
  calling: Calling;
  called: Called;
  slot?: Slot;
}

export async function makeCall(run: StartingRun, request: CallRequest, name: string, isReal: boolean): Promise<Made> {
  const { save, record } = request;
  const subject = await chooseSubject(run, request, name);
  const server = run.pool.server(findServerName(subject.name)) as PooledServer;
  if (isRemote(server.spec, run.plugin) && (!record || save !== undefined))
    throw new CannotRun(`Server ${server.spec.id} is remote, so its calls are real. Give --record, and no --save.`);
  const step = await chooseStep(run, server, subject, request);
  const slot = save === undefined ? undefined : (await import('./new-case.ts')).findSlot(run.plugin, save, step);
  const fileName = slot ? `${slot.evalName}/${slot.caseName}` : '.call';
  const calling = { run, server, subject, step, isReal, fileName };
  return { calling, slot, called: await send(calling) };
}

/** Call this when the servers have stopped, since saving starts them again. */
export async function finishCall(
  run: PluginRun,
  { record }: CallRequest,
  { calling, called, slot }: Made,
): Promise<{ result: CallResult; ok: boolean }> {
  const result = toResult(calling, called);
  if (record || slot) refuseUnnamedApi(calling, result);
  if (!slot) return { result, ok: result.outcome === 'answered' };
  const { passes, written, notes } = await (await import('./save.ts')).saveCall(run, slot, calling.step, called);
  return { result: { ...result, written, notes: [...result.notes, ...notes] }, ok: passes };
}

async function chooseSubject({ pool }: StartingRun, { force }: CallRequest, name: string): Promise<Subject> {
  const subjects = await listAll(pool.servers);
  const server = findServerName(name);
  const isUnlisted =
    name.startsWith(`${server}.`) && pool.server(server)?.listing && !subjects.some((each) => each.name === name);
  if (force && isUnlisted)
    return { kind: 'tool', name, definition: { name: name.slice(server.length + 1) }, given: [] };
  return findSubject(name, subjects);
}

async function chooseStep(
  run: StartingRun,
  server: PooledServer,
  subject: Subject,
  request: CallRequest,
): Promise<Step> {
  const { input: given, force, record, api } = request;
  if (given && !force) await checkInput(subject, given);
  const needsNothing = listOf(objectOf(subject.definition.inputSchema).required).length === 0;
  if (!given && record && !needsNothing)
    throw new CannotRun('No made-up input is sent to a real API. Add --input; without --record, call shows one.');
  const input = given ?? (record ? {} : await guessInput(run, server, subject));
  return { ...makeStep(subject, input), api };
}

async function guessInput(run: StartingRun, server: PooledServer, subject: Subject): Promise<JsonObject> {
  const { inputSchema } = subject.definition;
  if (Object.keys(objectOf(objectOf(inputSchema).properties)).length === 0) return subject.inputs?.valid[0] ?? {};
  // Outside the sandbox, no input is tried but the one that is shown.
  if (server.instance?.plan.contained && server.listing) {
    const [best] = await (await import('./best-input.ts')).findBestCalls(
      run,
      server,
      narrowListing(server.listing, subject),
    );
    if (best) return mapReferences(best.step.input, ({ or }) => or);
  }
  const samples = (await import('../../servers/inputs/inputs.ts')).makeSamples(inputSchema, []);
  if (typeof samples === 'string') throw new CannotRun(`For ${subject.name}, ${samples}. Give one with --input.`);
  return samples.valid[0] ?? {};
}

/** Only the requests to an upstream can be let through, or recorded. */
function refuseUnnamedApi({ run }: Calling, { name, requests }: CallResult): void {
  const named = run.pool.services.upstreams.all.map(({ origin }) => origin);
  const origin = requests.map(({ url }) => new URL(url).origin).find((each) => !named.includes(each));
  if (origin === undefined) return;
  const line =
    named.length > 0
      ? `under services: api${named.length + 1}: { upstream: '${origin}' }`
      : `services: { api: { upstream: '${origin}' } }`;
  throw new CannotRun(
    `${name} asks ${origin}, which is none of its services. Add this to plugin-gate.yaml, and run it again:\n${line}`,
  );
}
