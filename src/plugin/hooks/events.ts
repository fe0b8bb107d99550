// The events of each host, and the values that an event's matcher is held against.
import type { HostName } from '../../core/hosts.ts';

export interface EventKind {
  /** The field of the event that its matcher filters. With none, the host ignores the matcher. */
  field?: string;
  /** The documented values of that field. Missing where they are the user's, such as a tool's or an agent's name. */
  values?: string[];
  /** For an event about a tool call: the field that holds the call's arguments. `field` then holds the tool's name. */
  input?: string;
}

const on = (field: string, values?: string): EventKind => ({ field, values: values?.split(' ') });
const TOOL: EventKind = { field: 'tool_name', input: 'tool_input' };
const COPILOT_TOOL: EventKind = { field: 'toolName', input: 'toolArgs' };
const AGENT = on('agent_type');
const COMPACTION = on('trigger', 'manual auto');
const COPILOT_NOTICE = on(
  'notification_type',
  'permission_prompt shell_completed shell_detached_completed agent_completed agent_idle elicitation_dialog',
);
const ALWAYS: EventKind = {};

/** In the order of a session. */
export const EVENTS: Record<HostName, Record<string, EventKind>> = {
  claude: {
    Setup: on('trigger', 'init maintenance'),
    SessionStart: on('source', 'startup resume clear compact fork'),
    InstructionsLoaded: on('load_reason', 'session_start nested_traversal path_glob_match include compact'),
    UserPromptSubmit: ALWAYS,
    UserPromptExpansion: on('command_name'),
    PreSkillShellCommand: on('tool_name'),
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
    Interrupt: ALWAYS,
    Stop: ALWAYS,
    StopFailure: on(
      'error',
      'rate_limit overloaded authentication_failed oauth_org_not_allowed billing_error invalid_request ' +
        'model_not_found server_error max_output_tokens account_on_hold verification_required ' +
        'cloud_credential_error unknown',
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
  // Most events have two names. The one with a capital gets fields and tools' names in the style of Claude Code.
  copilot: {
    sessionStart: ALWAYS,
    SessionStart: ALWAYS,
    userPromptSubmitted: ALWAYS,
    UserPromptSubmit: ALWAYS,
    userPromptTransformed: ALWAYS,
    preToolUse: COPILOT_TOOL,
    PreToolUse: TOOL,
    permissionRequest: on('toolName'),
    PermissionRequest: ALWAYS,
    preMcpToolCall: ALWAYS,
    postToolUse: COPILOT_TOOL,
    PostToolUse: TOOL,
    postToolUseFailure: COPILOT_TOOL,
    PostToolUseFailure: TOOL,
    notification: COPILOT_NOTICE,
    Notification: COPILOT_NOTICE,
    subagentStart: on('agentName'),
    SubagentStart: on('agentName'),
    subagentStop: ALWAYS,
    SubagentStop: ALWAYS,
    preCompact: COMPACTION,
    PreCompact: COMPACTION,
    errorOccurred: ALWAYS,
    ErrorOccurred: ALWAYS,
    agentStop: ALWAYS,
    Stop: ALWAYS,
    sessionEnd: ALWAYS,
    SessionEnd: ALWAYS,
  },
  cursor: {
    workspaceOpen: ALWAYS,
    sessionStart: ALWAYS,
    beforeSubmitPrompt: ALWAYS,
    afterAgentThought: ALWAYS,
    preToolUse: TOOL,
    beforeShellExecution: on('command'),
    afterShellExecution: on('command'),
    beforeMCPExecution: ALWAYS,
    afterMCPExecution: ALWAYS,
    beforeReadFile: ALWAYS,
    afterFileEdit: ALWAYS,
    beforeTabFileRead: ALWAYS,
    afterTabFileEdit: ALWAYS,
    postToolUse: TOOL,
    postToolUseFailure: TOOL,
    subagentStart: on('subagent_type'),
    subagentStop: on('subagent_type'),
    preCompact: ALWAYS,
    afterAgentResponse: ALWAYS,
    stop: ALWAYS,
    sessionEnd: ALWAYS,
  },
};

export const kindOf = (host: HostName, event: string): EventKind | undefined =>
  Object.hasOwn(EVENTS[host], event) ? EVENTS[host][event] : undefined;

export const isToolEvent = (host: HostName, event: string): boolean => kindOf(host, event)?.input !== undefined;

/** The fields in which an event has a tool's name and its arguments. */
export function findCallFields(host: HostName, event: string): { name: string; input: string } {
  const { field = 'tool_name', input } = kindOf(host, event) ?? {};
  return input ? { name: field, input } : { name: 'tool_name', input: 'tool_input' };
}

/** As `preToolUse` is, and `PreToolUse` is not. */
export const isCamelCase = (name: string): boolean => /^[a-z]/.test(name);

/** A hook that blocks one of these sends the agent back to work. */
export const STOP_EVENTS = ['Stop', 'SubagentStop', 'AfterAgent', 'agentStop'];
