import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { namesIn } from '../../../source/read.ts';
import { isObject, type JsonObject, listOf, objectOf } from '../../../util/json.ts';
import { MODELS, PROMPT } from '../../hooks/samples/session.ts';
import { LIMIT_MS, type Machine } from '../machine.ts';
import { type Driver, eventsIn, installFromMarket, KEY, MARKET, objectsIn } from './driver.ts';

const LISTS = ['skills/list', 'hooks/list', 'mcpServerStatus/list'];

export const codex: Driver = {
  speak(call) {
    const { name, input, namespace } = call ?? {};
    const ofCall =
      typeof input === 'string'
        ? { type: 'custom_tool_call', input }
        : { type: 'function_call', namespace, arguments: JSON.stringify(input) };
    const message = { type: 'message', role: 'assistant', id: 'm1', content: [{ type: 'output_text', text: 'Done.' }] };
    return [
      { type: 'response.created', response: { id: 'r1' } },
      { type: 'response.output_item.done', item: call ? { ...ofCall, call_id: 'c1', name } : message },
      { type: 'response.completed', response: { id: 'r1' } },
    ];
  },

  env: () => ({ MODEL_KEY: KEY }),

  install(machine, _, name) {
    const plugins = [{ name, source: { source: 'url', url: pathToFileURL(machine.repository).href } }];
    const files = { '.agents/plugins/marketplace.json': JSON.stringify({ name: MARKET, plugins }) };
    return installFromMarket(machine, files, ['plugin', 'add', `${name}@${MARKET}`]);
  },

  session(machine) {
    const provider = `{name="scripted",base_url="http://127.0.0.1:${machine.model.port}/v1",wire_api="responses",env_key="MODEL_KEY"}`;
    const settings = ['model_provider=scripted', `model_providers.scripted=${provider}`, 'analytics.enabled=false'];
    // It is in our sandbox already, and would skip hooks that no user has reviewed. Its JSON output leaves hooks out.
    const trusting = ['--dangerously-bypass-hook-trust', '--dangerously-bypass-approvals-and-sandbox'];
    return machine.run(['exec', ...trusting, '-m', MODELS.codex, ...settings.flatMap((each) => ['-c', each]), PROMPT]);
  },

  async inspect(machine, { output }, name) {
    const [skills, hooks, servers] = await askAppServer(machine);
    if (!skills || !hooks || !servers) return undefined;
    const own = (list: unknown) => objectsIn(list).filter(({ pluginId }) => pluginId === `${name}@${MARKET}`);
    const started = own(servers).filter(({ toolsError }) => !toolsError);
    const said = [skills[0]?.errors, hooks[0]?.errors, hooks[0]?.warnings].flatMap(listOf);
    const cache = join(machine.home, '.codex/plugins/cache', MARKET, name);
    return {
      root: join(cache, namesIn(cache)[0] ?? ''),
      names: {
        skill: own(skills[0]?.skills).map((skill) => String(skill.name).replace(`${name}:`, '')),
        hook: own(hooks[0]?.hooks).map(({ eventName }) => String(eventName)),
        server: started.map((server) => String(server.name)),
        tool: started.flatMap((server) => Object.keys(objectOf(server.tools)).map((tool) => `${server.name}.${tool}`)),
      },
      serverErrors: Object.fromEntries(own(servers).map((server) => [server.name, String(server.toolsError)])),
      complaints: said.map((each) => ({ text: isObject(each) ? `${each.path}: ${each.message}` : String(each) })),
      failedEvents: [...output.matchAll(/^hook: (\w+) Failed$/gm)].map(([, event = '']) => event),
    };
  },

  callFor(tool, input) {
    if (tool === 'Bash') return { name: 'exec_command', input: { cmd: input.command } };
    if (tool === 'apply_patch') return { name: tool, input: String(input.command) };
    const [, namespace, name = tool] = /^(mcp__.{1,200}?)__(.+)$/.exec(tool) ?? [];
    return { name, input, namespace };
  },

  decision({ output }, requests, event) {
    if (output.includes(`hook: ${event} Blocked`)) return 'deny';
    const wasStopped = /hook: PreToolUse Blocked|unsupported call|failed to parse function/.test(output + requests[1]);
    return requests.length > 1 && !wasStopped ? 'none' : undefined;
  },
};

/** The `data` of the answer to each of `LISTS`. That needs no model. */
async function askAppServer(machine: Machine): Promise<(JsonObject[] | undefined)[]> {
  const server = machine.start(['app-server']);
  const { stdin, stdout } = server.child ?? {};
  const answers = new Map<unknown, JsonObject[] | undefined>();
  const timer = setTimeout(() => server.kill(), LIMIT_MS);
  const messages = [
    { id: 'start', method: 'initialize', params: { clientInfo: { name: 'plugin-gate', version: '1' } } },
    { method: 'initialized' },
    ...LISTS.map((method) => ({
      id: method,
      method,
      params: method.startsWith('mcp') ? {} : { cwds: [machine.project] },
    })),
  ];
  stdin?.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
  for await (const line of stdout ? createInterface(stdout) : []) {
    const [{ id, result } = {}] = eventsIn(line);
    answers.set(id, isObject(result) && Array.isArray(result.data) ? objectsIn(result.data) : undefined);
    if (LISTS.every((method) => answers.has(method))) break;
  }
  clearTimeout(timer);
  await server.stop();
  return LISTS.map((method) => answers.get(method));
}
