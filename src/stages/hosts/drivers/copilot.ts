import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { namesOf } from '../../../plugin/hooks/tools.ts';
import { namesIn } from '../../../source/read.ts';
import { readIfExists } from '../../../util/files.ts';
import { type JsonObject, objectOf, tryJson } from '../../../util/json.ts';
import { PROMPT } from '../../hooks/samples/session.ts';
import type { Machine } from '../machine.ts';
import { type Driver, eventsIn, installFromMarket, MARKET, objectsIn } from './driver.ts';

const FOLDER = 'plugin';
/** Only its log has these. */
const COMPLAINT = /\[(WARNING|ERROR)\] (?:\[[^\]]{0,80}\] ){0,3}(.*)/;
const ABOUT_PLUGIN = /\/market\/plugin\/|Invalid \w[\w ]{0,60} (?:regex|config)/;
const FAILED_HOOK = /Error in (\w+) hook from/g;

export const copilot: Driver = {
  speak(call) {
    const called = { name: call?.name, arguments: JSON.stringify(call?.input) };
    const delta = call
      ? { tool_calls: [{ index: 0, id: 'c1', type: 'function', function: called }] }
      : { content: 'Done.' };
    const choice = { index: 0, delta: { role: 'assistant', ...delta }, finish_reason: call ? 'tool_calls' : 'stop' };
    return [{ id: 'r1', object: 'chat.completion.chunk', model: 'scripted', choices: [choice] }];
  },

  env: (url) => ({ COPILOT_OFFLINE: 'true', COPILOT_PROVIDER_BASE_URL: `${url}/v1`, COPILOT_MODEL: 'scripted' }),

  install(machine, _, name) {
    // From a marketplace on disk, it loads a plugin only in place.
    cpSync(machine.repository, findRoot(machine), { recursive: true });
    const plugins = [{ name, source: `./${FOLDER}` }];
    const market = JSON.stringify({ name: MARKET, owner: { name: 'Sample' }, plugins });
    return installFromMarket(machine, { '.github/plugin/marketplace.json': market }, [
      'plugin',
      'install',
      `${name}@${MARKET}`,
    ]);
  },

  session: (machine) => machine.run(['-p', PROMPT, '--allow-all', '--output-format', 'json']),

  async inspect(machine, { output }, name) {
    const skills = findData(output, 'session.skills_loaded')?.skills;
    if (!Array.isArray(skills)) return undefined;
    const listed = await machine.run(['plugin', 'list']);
    const callable = objectsIn(skills)
      .filter(({ source }) => source === 'plugin')
      .map((skill) => String(skill.name));
    const servers = objectsIn(findData(output, 'session.mcp_servers_loaded')?.servers);
    const started = servers.filter(({ status }) => status === 'connected').map((server) => String(server.name));
    const request = objectOf(tryJson(machine.model.requests[0] ?? ''));
    const offered = objectsIn(request.tools).map((tool) => String(objectOf(tool.function).name));
    const listTools = (server: string) =>
      offered
        .filter((tool) => tool.startsWith(`${server}-`))
        .map((tool) => `${server}.${tool.slice(server.length + 1)}`);
    const log = readLog(machine);
    // Its log is also full of the machine's own troubles, and says of a server what the list of servers says.
    const complaints = log
      .split('\n')
      .filter((line) => ABOUT_PLUGIN.test(line) && !/mcp::|execution failed|Error in \w+ hook/.test(line))
      .map((line) => COMPLAINT.exec(line));
    return {
      root: listed.output.includes(`${name}@${MARKET}`) ? findRoot(machine) : undefined,
      // It lists neither hooks nor the agents that only a user may call, but complains of each that it drops.
      names: { skill: callable, server: started, tool: started.flatMap(listTools) },
      serverErrors: Object.fromEntries(servers.map((server) => [server.name, String(server.error)])),
      complaints: complaints.flatMap((found) => (found ? { text: found[2] ?? '', isError: found[1] === 'ERROR' } : [])),
      failedEvents: [...log.matchAll(FAILED_HOOK)].map(([, event = '']) => event),
    };
  },

  callFor: (tool, input) => ({ name: namesOf('copilot', tool)[1] ?? tool, input }),

  decision({ output }, _, event) {
    const result = findData(output, 'tool.execution_complete');
    if (!result) return undefined;
    const said = String(objectOf(result.error).message);
    if (/^postToolUse$/i.test(event)) {
      if (said.startsWith('Tool result blocked')) return 'deny';
      return result.success ? 'none' : undefined;
    }
    if (said.startsWith('Denied by preToolUse hook')) return said.includes('unable to ask user') ? 'ask' : 'deny';
    return /^Tool '.*' does not exist/.test(said) ? undefined : 'none';
  },
};

const findRoot = ({ home }: Machine): string => join(home, MARKET, FOLDER);

function findData(output: string, type: string): JsonObject | undefined {
  const event = eventsIn(output).findLast((each) => each.type === type);
  return event && objectOf(event.data);
}

function readLog({ home }: Machine): string {
  const folder = join(home, '.copilot/logs');
  return namesIn(folder)
    .map((name) => readIfExists(join(folder, name)))
    .join('\n');
}
