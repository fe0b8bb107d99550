import { isObject, type JsonObject, objectOf, tryJson } from '../../../util/json.ts';
import { writeFiles } from '../../hooks/project.ts';
import { MODELS, PROMPT } from '../../hooks/samples/session.ts';
import type { Machine } from '../machine.ts';
import { type Driver, eventsIn, KEY, objectsIn } from './driver.ts';

const SETTINGS = { security: { auth: { selectedType: 'gemini-api-key' } }, privacy: { usageStatisticsEnabled: false } };
const COMPLAINT = /^\[(ExtensionManager|FileCommandLoader)\] .*(\n\(.*)?|^Invalid hook event name.*/gm;

const FAILED = /^Hook\(s\) .* failed for event (\w+)/gm;

const signIn = ({ home }: Machine): void => writeFiles(home, { '.gemini/settings.json': JSON.stringify(SETTINGS) });

/** The list that it prints as JSON, among the lines of its log. */
function listIn(output: string): unknown {
  const lines = output.split('\n');
  if (lines.includes('[]')) return [];
  return tryJson(lines.slice(lines.indexOf('['), lines.lastIndexOf(']') + 1).join('\n'));
}

export const gemini: Driver = {
  speak(call) {
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: 'Done.' };
    return [
      {
        candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
        usageMetadata: { totalTokenCount: 2 },
      },
    ];
  },

  env: (url) => ({
    GEMINI_API_KEY: KEY,
    GOOGLE_GEMINI_BASE_URL: url,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GEMINI_CLI_NO_RELAUNCH: 'true',
  }),

  install(machine) {
    signIn(machine);
    return machine.run(['extensions', 'install', machine.repository, '--consent', '--skip-settings']);
  },

  session(machine) {
    signIn(machine);
    // It reads its commands only for a prompt that starts with a slash.
    return machine.run(['-m', MODELS.gemini, '-o', 'stream-json', '--yolo', '-p', `/no-such-command ${PROMPT}`]);
  },

  async inspect(machine, { output }, name) {
    const listed = await machine.run(['extensions', 'list', '-o', 'json']);
    const extensions = listIn(listed.output);
    const request = tryJson(machine.model.requests[0] ?? '');
    if (!Array.isArray(extensions) || !isObject(request)) return undefined;
    const own: JsonObject = objectsIn(extensions).find((each) => each.name === name && each.isActive) ?? {};
    const namesOf = (list: unknown) => objectsIn(list).map((each) => String(each.name));
    const offered = objectsIn(request.tools).flatMap(({ functionDeclarations }) => namesOf(functionDeclarations));
    const servers = Object.keys(objectOf(own.mcpServers));
    const toolsOf = (server: string) =>
      offered.flatMap((tool) =>
        tool.startsWith(`mcp_${server}_`) ? `${server}.${tool.slice(`mcp_${server}_`.length)}` : [],
      );
    const events = Object.entries(objectOf(own.hooks));
    return {
      root: own.path === undefined ? undefined : String(own.path),
      names: {
        skill: namesOf(own.skills),
        agent: namesOf(own.agents),
        hook: events.flatMap(([event, groups]) =>
          objectsIn(groups).flatMap(({ hooks }) => objectsIn(hooks).map(() => event)),
        ),
        server: servers.filter((server) => toolsOf(server).length > 0),
        tool: servers.flatMap(toolsOf),
      },
      complaints: (output.match(COMPLAINT) ?? []).map((text) => ({
        text,
        isError: text.startsWith('[FileCommandLoader]'),
      })),
      // It also calls a hook failed that blocks by its exit code.
      failedEvents: /\bblocked\b/.test(output) ? [] : [...output.matchAll(FAILED)].map(([, event = '']) => event),
    };
  },

  callFor: (name, input) => ({ name, input }),

  decision({ output }, _, event) {
    const result = eventsIn(output).find(({ type }) => type === 'tool_result');
    if (!result) return undefined;
    const said = String(result.output);
    if (said.startsWith(event === 'BeforeTool' ? 'Tool execution blocked' : 'Tool result blocked')) return 'deny';
    const type = isObject(result.error) ? String(result.error.type) : '';
    return /policy_violation|not_registered|invalid_tool_params/.test(type) ? undefined : 'none';
  },
};
