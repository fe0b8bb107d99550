// The events of each host, and the values that an event's matcher is held against.
import type { HostName } from '../../core/hosts.ts';

export interface EventKind {
  /** The field of the event that its matcher filters. With none, the host ignores the matcher. */
  field?: string;
  /** The documented values of that field. Missing where they are the user's, such as a tool's or an agent's name. */
  values?: string[];
}

const on = (field: string, values?: string): EventKind => ({ field, values: values?.split(' ') });
const TOOL = on('tool_name');
const AGENT = on('agent_type');
const COMPACTION = on('trigger', 'manual auto');
const ALWAYS: EventKind = {};

/** In the order of a session. */
export const EVENTS: Record<HostName, Record<string, EventKind>> = {
  claude: {
    Setup: on('trigger', 'init maintenance'),
    SessionStart: on('source', 'startup resume clear compact fork'),
    InstructionsLoaded: on('load_reason', 'session_start nested_traversal path_glob_match include compact'),
    UserPromptSubmit: ALWAYS,
    UserPromptExpansion: on('command_name'),
    PreToolUse: TOOL,
    PermissionRequest: TOOL,
    PermissionDenied: TOOL,
    PostToolUse: TOOL,
    PostToolUseFailure: TOOL,
    PostToolBatch: ALWAYS,
    Notification: on(
      'notification_type',
      'permission_prompt idle_prompt auth_success elicitation_dialog elicitation_url_dialog elicitation_complete ' +
        'elicitation_response agent_needs_input agent_completed',
    ),
    MessageDisplay: ALWAYS,
    SubagentStart: AGENT,
    SubagentStop: AGENT,
    TaskCreated: ALWAYS,
    TaskCompleted: ALWAYS,
    TeammateIdle: ALWAYS,
    ConfigChange: on('source', 'user_settings project_settings local_settings policy_settings skills'),
    CwdChanged: ALWAYS,
    DirectoryAdded: on('source', 'slash_command register_repo_root'),
    FileChanged: on('file_path'),
    WorktreeCreate: ALWAYS,
    WorktreeRemove: ALWAYS,
    PreCompact: COMPACTION,
    PostCompact: COMPACTION,
    PreModelSwitch: on('to_model'),
    PostModelSwitch: on('to_model'),
    Elicitation: on('mcp_server_name'),
    ElicitationResult: on('mcp_server_name'),
    Stop: ALWAYS,
    StopFailure: on(
      'error',
      'rate_limit overloaded authentication_failed oauth_org_not_allowed billing_error invalid_request ' +
        'model_not_found server_error max_output_tokens unknown',
    ),
    SessionEnd: on('reason', 'other clear resume logout prompt_input_exit'),
  },
  codex: {
    SessionStart: on('source', 'startup resume clear compact fork'),
    UserPromptSubmit: ALWAYS,
    PreToolUse: TOOL,
    PermissionRequest: TOOL,
    PostToolUse: TOOL,
    SubagentStart: AGENT,
    SubagentStop: AGENT,
    PreCompact: COMPACTION,
    PostCompact: COMPACTION,
    Interrupt: ALWAYS,
    Stop: ALWAYS,
    SessionEnd: on('reason', 'other'),
  },
  gemini: {
    SessionStart: on('source', 'startup resume clear'),
    BeforeAgent: ALWAYS,
    BeforeModel: ALWAYS,
    BeforeToolSelection: ALWAYS,
    AfterModel: ALWAYS,
    BeforeTool: TOOL,
    AfterTool: TOOL,
    Notification: ALWAYS,
    PreCompress: COMPACTION,
    AfterAgent: ALWAYS,
    SessionEnd: on('reason', 'exit clear logout prompt_input_exit other'),
  },
};

export const kindOf = (host: HostName, event: string): EventKind | undefined =>
  Object.hasOwn(EVENTS[host], event) ? EVENTS[host][event] : undefined;

export const isToolEvent = (host: HostName, event: string): boolean => kindOf(host, event) === TOOL;

/** A hook that blocks one of these sends the agent back to work. */
export const STOP_EVENTS = ['Stop', 'SubagentStop', 'AfterAgent'];
