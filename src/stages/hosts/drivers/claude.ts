import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readIfExists } from '../../../util/files.ts';
import { isObject, listOf } from '../../../util/json.ts';
import { escapeRegExp } from '../../../util/secrets.ts';
import { writeFiles } from '../../hooks/project.ts';
import { PROMPT } from '../../hooks/samples/session.ts';
import type { Machine } from '../machine.ts';
import { type Driver, eventsIn, installFromMarket, KEY, MARKET, objectsIn } from './driver.ts';

export const QUIET = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DISABLE_AUTOUPDATER: '1' };
/** So that only a hook stands between the model and a call. */
const ALLOWED = ['Bash', 'Write', 'Edit', 'Read', 'Glob', 'Grep', 'Skill', 'WebFetch', 'WebSearch'];
/** Only its log has these. */
const COMPLAINT =
  /Invalid regex pattern in hook matcher.*|Skill listing over budget[^—]*|(?<=\[(WARN|ERROR)\] "?)(?!Hook |MCP server).*\/plugins\/cache\/.*/;

const logOf = ({ home }: Machine): string => join(home, 'debug.log');

export const claude: Driver = {
  speak: (call) => [
    {
      type: 'message_start',
      message: {
        id: `m${Date.now()}`,
        type: 'message',
        role: 'assistant',
        model: 'scripted',
        content: [],
        usage: { input_tokens: 1, output_tokens: 1 },
      },
    },
    {
      type: 'content_block_start',
      index: 0,
      content_block: call
        ? { type: 'tool_use', id: 'toolu_1', name: call.name, input: {} }
        : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index: 0,
      delta: call
        ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
        : { type: 'text_delta', text: 'Done.' },
    },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage: { output_tokens: 1 } },
    { type: 'message_stop' },
  ],

  env: (url) => ({ ...QUIET, ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY }),

  async install(machine, { entry }, name) {
    // A folder as the source would be read in place, which hides faults.
    const source = { source: 'url', url: pathToFileURL(machine.repository).href };
    const plugins = [{ ...(isObject(entry?.value) && entry.value), name, source }];
    const market = JSON.stringify({ name: MARKET, owner: { name: 'Sample' }, plugins });
    const files = { '.claude-plugin/marketplace.json': market };
    const installed = await installFromMarket(machine, files, ['plugin', 'install', `${name}@${MARKET}`]);
    if (/disabled/i.test(installed.output)) await machine.run(['plugin', 'enable', `${name}@${MARKET}`]);
    return installed;
  },

  session(machine) {
    writeFiles(machine.home, { 'debug.log': '' });
    const output = [
      '--output-format',
      'stream-json',
      '--verbose',
      '--include-hook-events',
      '--debug-file',
      logOf(machine),
    ];
    return machine.run(['-p', PROMPT, ...output, '--allowedTools', ...ALLOWED, 'mcp__plugin_*']);
  },

  async inspect(machine, { output }, name) {
    const events = eventsIn(output);
    const init = events.find(({ subtype }) => subtype === 'init');
    const log = readIfExists(logOf(machine)) ?? '';
    const hookCount = [...log.matchAll(/Registered (\d+) hooks from/g)].at(-1)?.[1];
    if (!init || !['plugins', 'agents', 'slash_commands', 'tools'].every((field) => Array.isArray(init[field])))
      return undefined;
    const own = (names: unknown, start: string) =>
      listOf(names)
        .map(String)
        .flatMap((each) => (each.startsWith(start) ? each.slice(start.length) : []));
    // A skill that only the model may call shows only in the request.
    const listed = [
      ...(machine.model.requests[0] ?? '').matchAll(new RegExp(`- (${escapeRegExp(name)}:[\\w.:-]*\\w)`, 'g')),
    ];
    const callable = own([...listOf(init.slash_commands), ...listed.map(([, each]) => each)], `${name}:`).map(lastPart);
    const servers = objectsIn(init.mcp_servers).filter(({ status }) => status === 'connected');
    const errors = objectsIn(init.plugin_errors).map((error) => String(error.message ?? JSON.stringify(error)));
    const root = objectsIn(init.plugins).find(({ source }) => source === `${name}@${MARKET}`)?.path;
    return {
      root: root === undefined ? undefined : String(root),
      names: {
        skill: callable,
        command: callable,
        agent: own(init.agents, `${name}:`).map(lastPart),
        server: own(
          servers.map((server) => server.name),
          `plugin:${name}:`,
        ),
        tool: own(init.tools, `mcp__plugin_${name.replace(/[^\w-]/g, '_')}_`).map((tool) => tool.replace('__', '.')),
      },
      hookCount: hookCount === undefined ? undefined : Number(hookCount),
      complaints: [
        ...errors.map((text) => ({ text, isError: true })),
        ...log
          .split('\n')
          .flatMap((line) => COMPLAINT.exec(line)?.[0] ?? [])
          .map((text) => ({ text })),
      ],
      failedEvents: events
        .filter(
          ({ subtype, outcome, exit_code: code }) => subtype === 'hook_response' && outcome === 'error' && code !== 2,
        )
        .map(({ hook_event: event }) => String(event)),
    };
  },

  callFor: (name, input) => ({ name, input }),

  decision({ output }, requests, event) {
    const [result] = eventsIn(output).flatMap(({ tool_result_meta: meta }) => objectsIn(meta));
    if (!result || !isObject(result.permission_decision)) return undefined;
    const { decision, source } = result.permission_decision;
    if (event === 'PostToolUse') {
      const hasRun = decision === 'accept' && !output.includes('"is_error":true');
      if (!hasRun) return undefined;
      return /PostToolUse:\S{1,200} hook blocking error/.test(requests[1] ?? '') ? 'deny' : 'none';
    }
    if (result.refused_by === 'hook') return 'deny';
    if (decision === 'accept') return source === 'hook' ? 'allow' : 'none';
    // Nobody is there to ask. The host may also have asked of its own accord.
    return /"stdout":.{0,2000}permissionDecision\\?": ?\\?"ask/.test(output) ? 'ask' : 'none';
  },
};

const lastPart = (name: string): string => name.slice(name.lastIndexOf(':') + 1);
