import { makeRecord } from '../../calls/make-record.ts';
import { makeStep } from '../../calls/plan.ts';
import { Fault } from '../../core/fault.ts';
import type { OfferRequest, PluginFunction, ToolResult } from '../../core/tool.ts';
import { sentToModel, sentToTool } from '../../jobs/cassettes/exchange.ts';
import type { CallRequest, Effects } from '../../jobs/job.ts';
import { keyNameFor } from '../../jobs/models/live.ts';
import type { ModelRequest } from '../../jobs/models/model.ts';
import { idempotencyOf } from '../../plugin/drill.ts';
import type { Request } from '../../servers/exchange.ts';
import { asText, isObject, type JsonObject } from '../../util/json.ts';
import type { Approver } from './approver.ts';
import type { CaseCassettes } from './cassettes.ts';
import type { EvalContext } from './context.ts';

/** Connects a job to the real servers, its case's approvals, and its cassettes or a real model. */
export function effectsOf(
  context: EvalContext,
  approver: Approver,
  { cassette, steps, http }: CaseCassettes = {},
  recordCommand = '',
): Effects {
  const askLive = (request: ModelRequest) => {
    const keyName = keyNameFor(request.model);
    if (!cassette?.replays || (context.cassettePlan.liveIfUnrecorded && process.env[keyName]))
      return context.models.ask(request);
    throw new Fault(
      'eval.unrecorded',
      'it has no recording',
      `set ${keyName}, run ${recordCommand}, and commit the recording`,
    );
  };
  // That explains whatever the server made of it, a crash included.
  const haltIfServiceFailed = async () => {
    const fault = (await context.pool.services.commands.check()) ?? http?.fault;
    if (fault) throw fault;
  };
  return {
    approval: async (request) => approver.answer(request),
    tool(request) {
      const { key, name, offer, input } = request;
      const target = context.pool.functions.get(name) as PluginFunction;
      const call = () =>
        (offer ? fetchOffer(context, offer, input) : callWithKey(context, target, request)).finally(
          haltIfServiceFailed,
        );
      const definition = offer ? { name } : target.definition;
      return steps ? steps.through({ kind: 'tool', key, sent: sentToTool(request, definition) }, call) : call();
    },
    model(request) {
      const exchange = { kind: 'model', key: request.key, sent: sentToModel(request) } as const;
      const ask = async () => (cassette ? cassette.through(exchange, async () => askLive(request)) : askLive(request));
      return steps ? steps.through(exchange, ask) : ask();
    },
  };
}

function callWithKey(
  context: EvalContext,
  target: PluginFunction,
  { input, idempotencyKey }: CallRequest,
): Promise<ToolResult> {
  const drill = context.plugin.drill?.definition;
  const { meta, argument } = idempotencyOf(drill);
  const { inputSchema } = target.definition;
  const declares = (name: string) =>
    isObject(inputSchema) && isObject(inputSchema.properties) && name in inputSchema.properties;
  const takesKey =
    argument !== undefined && (declares(argument) || drill?.writes.some(({ tool }) => tool === target.name));
  const sent = takesKey ? { [argument]: idempotencyKey, ...input } : input;
  const request = { kind: 'tool', definition: target.definition, input: sent } as const;
  return send(context, target.server, request, meta === undefined ? undefined : { [meta]: idempotencyKey });
}

async function fetchOffer(
  context: EvalContext,
  { kind, server, name }: OfferRequest,
  given: JsonObject,
): Promise<ToolResult> {
  // A prompt's arguments, and a template's, are all texts.
  const input = Object.fromEntries(Object.entries(given).map(([key, value]) => [key, asText(value)]));
  return send(context, server, { kind, definition: { name }, input });
}

/** Keeps a record of the call. Throws a fault where the server breaks. */
async function send(context: EvalContext, server: string, request: Request, meta?: JsonObject): Promise<ToolResult> {
  const { exchange, fault } = await context.pool.call(server, request, { meta });
  const step = makeStep({ kind: request.kind, name: `${server}.${request.definition.name}` }, request.input);
  const { reply, isUnrecorded } = exchange;
  // A server that did not start never got the call.
  if (fault?.rule !== 'server.start') context.calls.push(makeRecord(exchange, step, 'evals', context.sources));
  if (reply instanceof Fault) throw fault;
  // Whatever the server made of a request with no recorded answer, that was not its real work.
  return isUnrecorded ? { ...reply, ok: false } : reply;
}
