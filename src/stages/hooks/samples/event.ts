// A complete event of each kind, as each host sends it.
import { join } from 'node:path';
import { findCallFields, isToolEvent, kindOf } from '../../../plugin/hooks/events.ts';
import { type JsonObject, objectOf } from '../../../util/json.ts';
import { SAMPLE_FILE } from '../project.ts';
import { makeCopilotFields } from './copilot.ts';
import { makeCursorFields } from './cursor.ts';
import { MODELS, PROMPT, REPLY, SESSION, type Session, TIME } from './session.ts';
import { COMMAND, nameShellTool, sampleCalls } from './tools.ts';

const TURN = '00000000-0000-4000-8000-000000000002';
const ANY_RESULT = [{ type: 'text', text: REPLY }];

/** The field with a tool's result, by the host and the event. */
const RESULT_FIELDS: Record<string, string> = {
  'claude PostToolUse': 'tool_response',
  'codex PostToolUse': 'tool_response',
  'gemini AfterTool': 'tool_response',
  'copilot postToolUse': 'toolResult',
  'copilot PostToolUse': 'tool_result',
  'cursor postToolUse': 'tool_output',
};

/** `given` is laid over it, and the arguments of its call over the sample's for that tool. */
export function sampleEvent(session: Session, event: string, given: JsonObject = {}): JsonObject {
  const { field, values } = kindOf(session.host, event) ?? {};
  const state = field && values ? { [field]: values[0] } : {};
  const sample = { ...makeFields(session, event), ...state, ...given };
  return isToolEvent(session.host, event) ? withCall(session, event, sample) : sample;
}

function makeFields(session: Session, event: string): JsonObject {
  const { host, project, transcript } = session;
  if (host === 'copilot') return makeCopilotFields(session, event);
  if (host === 'cursor') return makeCursorFields(session, event);
  const ofHost = {
    claude: { prompt_id: TURN, permission_mode: 'default' },
    codex: { turn_id: TURN, model: MODELS.codex, permission_mode: 'default' },
    gemini: { timestamp: TIME },
  };
  const hasCallId = host !== 'gemini' && isToolEvent(host, event) && event !== 'PermissionRequest';
  return {
    session_id: SESSION,
    transcript_path: transcript,
    cwd: project,
    ...ofHost[host],
    hook_event_name: event,
    ...(hasCallId && { tool_use_id: 'call_1' }),
    ...fieldsOf(session)[event],
  };
}

function withCall(session: Session, event: string, sample: JsonObject): JsonObject {
  const fields = findCallFields(session.host, event);
  const name = String(sample[fields.name] ?? nameShellTool(session.host, event));
  const [input, result] = new Map(Object.entries(sampleCalls(session, event))).get(name) ?? [{}, ANY_RESULT];
  const resultField = RESULT_FIELDS[`${session.host} ${event}`];
  return {
    ...(resultField && { [resultField]: result }),
    ...sample,
    [fields.name]: name,
    [fields.input]: { ...input, ...objectOf(sample[fields.input]) },
  };
}

/** Beside the field that its matcher filters, where that has documented values. */
function fieldsOf(session: Session): Record<string, JsonObject> {
  const { host, project, transcript } = session;
  const file = join(project, SAMPLE_FILE);
  const stop = {
    stop_hook_active: false,
    last_assistant_message: REPLY,
    ...(host === 'claude' && { background_tasks: [], session_crons: [] }),
  };
  const agent = { agent_id: 'a1', agent_type: host === 'claude' ? 'general-purpose' : 'default' };
  const team = { teammate_name: 'helper', team_name: 'notes' };
  const task = { task_id: '1', task_subject: 'Tidy notes', task_description: PROMPT, ...team };
  const form = { mcp_server_name: 'notes', mode: 'form', elicitation_id: 'e1' };
  const request = { llm_request: { model: MODELS.gemini, messages: [{ role: 'user', content: PROMPT }], config: {} } };
  const answer = { text: REPLY, candidates: [{ content: { role: 'model', parts: [REPLY] }, finishReason: 'STOP' }] };
  const models = {
    from_model: MODELS.claude,
    to_model: MODELS.claude,
    requested_model: 'sonnet',
    source: 'command',
    context_tokens: 100,
    prompt_cache_warm: true,
    cache_ttl: '5m',
    estimated_cache_write_usd: 0.01,
    pricing: 'catalog',
  };
  const batch = { tool_name: 'Read', tool_input: { file_path: file }, tool_use_id: 'call_1', tool_response: REPLY };
  return {
    SessionStart: host === 'gemini' ? {} : { model: MODELS[host] },
    InstructionsLoaded: { file_path: join(project, 'README.md'), memory_type: 'Project' },
    UserPromptSubmit: { prompt: PROMPT },
    UserPromptExpansion: {
      expansion_type: 'slash_command',
      command_name: 'simplify',
      command_args: '',
      command_source: 'plugin',
      prompt: '/simplify',
    },
    PreSkillShellCommand: {
      tool_name: 'Bash',
      tool_input: { command: COMMAND },
      tool_use_id: 'call_1',
      command_name: 'simplify',
      command_source: 'plugin',
      invoked_by: 'user',
    },
    PermissionRequest: host === 'claude' ? { permission_suggestions: [] } : {},
    PermissionDenied: { reason: 'Not allowed.' },
    PostToolUse: host === 'claude' ? { duration_ms: 10 } : {},
    PostToolUseFailure: { error: 'Exit code 1', is_interrupt: false, duration_ms: 10 },
    PostToolBatch: { tool_calls: [batch] },
    Notification: {
      message: 'Waiting for you',
      ...(host === 'gemini' ? { notification_type: 'ToolPermission', details: {} } : { title: 'Notes' }),
    },
    MessageDisplay: { turn_id: TURN, message_id: 'm1', index: 0, final: true, delta: REPLY },
    SubagentStart: agent,
    SubagentStop: { ...stop, ...agent, agent_transcript_path: transcript },
    TaskCreated: task,
    TaskCompleted: task,
    TeammateIdle: team,
    ConfigChange: { file_path: join(project, '.claude/settings.json') },
    CwdChanged: { old_cwd: project, new_cwd: join(project, 'src') },
    DirectoryAdded: { directory: join(project, 'src') },
    FileChanged: { file_path: file, event: 'change' },
    WorktreeCreate: { name: 'notes' },
    WorktreeRemove: { worktree_path: join(project, '.claude/worktrees/notes') },
    PreCompact: host === 'claude' ? { custom_instructions: null } : {},
    PostCompact: host === 'claude' ? { compact_summary: REPLY } : {},
    PreModelSwitch: models,
    PostModelSwitch: models,
    Elicitation: { ...form, message: 'Which notes?', requested_schema: { type: 'object', properties: {} } },
    ElicitationResult: { ...form, action: 'accept', content: {} },
    Interrupt: host === 'claude' ? { source: 'user', reason: 'stop', via: 'terminal' } : {},
    Stop: stop,
    StopFailure: { error_details: '429', last_assistant_message: 'API Error' },
    BeforeAgent: { prompt: PROMPT },
    BeforeModel: request,
    BeforeToolSelection: request,
    AfterModel: { ...request, llm_response: answer },
    AfterAgent: { prompt: PROMPT, prompt_response: REPLY, stop_hook_active: false },
  };
}
