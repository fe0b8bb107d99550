import type { OfferRequest } from '../core/tool.ts';
import { type JsonObject, tryJson } from '../util/json.ts';
import { serverOf } from '../util/names.ts';
import type { Output } from './call.ts';
import { JobFailure } from './job.ts';
import type { Scope } from './scope.ts';

/** Gets a prompt or reads a resource, named as SERVER.NAME. A policy speaks only of functions, so none applies. */
export async function runFetch(
  scope: Scope,
  step: string,
  { kind, target }: { kind: OfferRequest['kind']; target: string },
  input: JsonObject,
): Promise<Output> {
  const { effects, journal } = scope.state;
  const server = serverOf(target);
  const offer = { kind, server, name: target.slice(server.length + 1) };
  const key = scope.key(step);
  const name = `${kind} ${target}`;
  scope.emit({ type: 'call', id: key, name, input });
  const { ok, text } = await journal.step(`tool ${key}`, () =>
    effects.tool({ key, name, offer, input, idempotencyKey: '' }),
  );
  scope.emit({ type: 'result', id: key, ok, text });
  if (!ok) throw new JobFailure(text);
  return { output: tryJson(text) ?? text, text };
}
