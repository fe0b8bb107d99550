// The fields of Cursor's events, as its documentation gives them.
import { join } from 'node:path';
import type { JsonObject } from '../../../util/json.ts';
import { SAMPLE_FILE, SAMPLE_TEXT } from '../project.ts';
import { CURSOR_VERSION, MODELS, PROMPT, REPLY, SESSION, type Session } from './session.ts';
import { COMMAND, LISTED } from './tools.ts';

/** All but the tool call. */
export function makeCursorFields(session: Session, event: string): JsonObject {
  const ofApp = {
    hook_event_name: event,
    cursor_version: CURSOR_VERSION,
    workspace_roots: [session.project],
    user_email: null,
  };
  if (event === 'workspaceOpen') return ofApp;
  return {
    conversation_id: SESSION,
    session_id: SESSION,
    generation_id: 'g1',
    model: MODELS.cursor,
    transcript_path: session.transcript,
    ...ofApp,
    ...listFields(session)[event],
  };
}

function listFields({ project, transcript }: Session): Record<string, JsonObject> {
  const file = { file_path: join(project, SAMPLE_FILE) };
  const edit = { old_string: 'milk', new_string: 'tea' };
  const range = { start_line_number: 1, start_column: 5, end_line_number: 1, end_column: 9 };
  const call = { cwd: project, tool_use_id: 'call_1' };
  const ofServer = { tool_name: 'search', tool_input: '{}', mcp_server_name: 'notes' };
  const agent = { subagent_id: 'a1', subagent_type: 'generalPurpose', task: PROMPT };
  const stop = { status: 'completed', loop_count: 0 };
  return {
    sessionStart: { is_background_agent: false, composer_mode: 'agent' },
    beforeSubmitPrompt: { prompt: PROMPT, attachments: [] },
    afterAgentThought: { text: PROMPT, duration_ms: 10 },
    preToolUse: { ...call, agent_message: REPLY },
    beforeShellExecution: { command: COMMAND, cwd: project, sandbox: false },
    afterShellExecution: { command: COMMAND, output: LISTED, duration: 10, sandbox: false },
    beforeMCPExecution: { ...ofServer, command: 'node notes.js' },
    afterMCPExecution: { ...ofServer, result_json: '{"content":[]}', duration: 10 },
    beforeReadFile: { ...file, content: SAMPLE_TEXT, attachments: [] },
    afterFileEdit: { ...file, edits: [edit] },
    beforeTabFileRead: { ...file, content: SAMPLE_TEXT },
    afterTabFileEdit: { ...file, edits: [{ ...edit, range, old_line: 'Buy milk.', new_line: SAMPLE_TEXT.trim() }] },
    postToolUse: { ...call, duration: 10 },
    postToolUseFailure: {
      ...call,
      error_message: 'Exit code 1',
      failure_type: 'error',
      duration: 10,
      is_interrupt: false,
    },
    subagentStart: {
      ...agent,
      parent_conversation_id: SESSION,
      tool_call_id: 'call_1',
      subagent_model: MODELS.cursor,
      is_parallel_worker: false,
    },
    subagentStop: {
      ...agent,
      ...stop,
      description: 'Tidy notes',
      summary: REPLY,
      duration_ms: 10,
      message_count: 2,
      tool_call_count: 0,
      modified_files: [],
      agent_transcript_path: transcript,
    },
    preCompact: {
      trigger: 'auto',
      context_usage_percent: 90,
      context_tokens: 180_000,
      context_window_size: 200_000,
      message_count: 2,
      messages_to_compact: 1,
      is_first_compaction: true,
    },
    afterAgentResponse: { text: REPLY },
    stop,
    sessionEnd: { reason: 'completed', duration_ms: 10, is_background_agent: false, final_status: 'completed' },
  };
}
