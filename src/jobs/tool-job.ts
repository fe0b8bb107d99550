import type { ServerPool } from '../servers/pool.ts';
import type { PluginFunction } from '../servers/server.ts';
import { type JsonObject, tryJson } from '../support/json.ts';
import type { Trace } from '../trace/trace.ts';

export async function runToolJob(pool: ServerPool, target: PluginFunction, input: JsonObject): Promise<Trace> {
  const { ok, text, structured } = await pool.call(target, input);
  return {
    format: 'job',
    events: [
      { type: 'call', id: '1', name: target.name, input },
      { type: 'result', id: '1', ok, text },
    ],
    outcome: ok
      ? { status: 'completed', output: structured ?? tryJson(text) ?? text, text }
      : { status: 'failed', error: text },
  };
}
