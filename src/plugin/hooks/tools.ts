// The names of the hosts' own tools.
import type { HostName } from '../../core/hosts.ts';
import { isTypo } from '../../util/text.ts';
import { bareName } from '../names.ts';
import { isCamelCase } from './events.ts';

const names = (text: string): string[] => text.split(/\s+/);

/** As a hook sees them. */
export const TOOLS: Record<HostName, string[]> = {
  claude: names(`Bash Write Edit Read Glob Grep WebFetch WebSearch Agent Skill NotebookEdit TodoWrite AskUserQuestion
    EnterPlanMode ExitPlanMode Artifact CronCreate CronDelete CronList EndConversation EnterWorktree ExitWorktree
    ListAgents ListMcpResourcesTool LSP Monitor PowerShell PushNotification ReadMcpResourceTool RemoteTrigger
    ReportFindings ScheduleWakeup SendMessage SendUserFile ShareOnboardingGuide TaskCreate TaskGet TaskList TaskOutput
    TaskStop TaskUpdate ToolSearch WaitForMcpServers Workflow`),
  codex: names(`Bash apply_patch view_image update_plan spawn_agent list_mcp_resources list_mcp_resource_templates
    read_mcp_resource`),
  gemini: names(`run_shell_command write_file replace read_file glob grep_search web_fetch google_web_search
    list_directory read_many_files ask_user write_todos activate_skill invoke_agent enter_plan_mode exit_plan_mode
    update_topic complete_task get_internal_docs list_mcp_resources read_mcp_resource list_background_processes
    read_background_output tracker_create_task tracker_update_task tracker_get_task tracker_list_tasks
    tracker_add_dependency tracker_visualize`),
  copilot: names(`bash create edit view glob grep rg apply_patch str_replace_editor powershell task skill web_fetch
    web_search ask_user sql read_bash write_bash stop_bash list_bash read_agent write_agent list_agents update_todo
    report_intent task_complete exit_plan_mode Bash Write Edit Read Glob Grep Agent WebFetch WebSearch AskUserQuestion
    TodoWrite`),
  cursor: names('Shell Write Read Grep Delete Task WebFetch WebSearch'),
};

/** Other names under which a matcher or an agent reaches a tool. */
const ALIASES: Record<HostName, Record<string, string[]>> = {
  claude: { Agent: ['Task'], TaskStop: ['KillShell', 'KillBash'], TaskOutput: ['BashOutput'] },
  codex: { apply_patch: ['Edit', 'Write'], spawn_agent: ['Agent'] },
  gemini: {},
  copilot: {
    Bash: ['bash'],
    Write: ['create'],
    Edit: ['edit'],
    Read: ['view'],
    Glob: ['glob'],
    Grep: ['grep'],
    Agent: ['task', 'Task'],
  },
  cursor: {},
};

/** Claude Code had these once. Many lists still have them, beside the tools of today. */
export const RETIRED_TOOLS = ['MultiEdit', 'LS', 'NotebookRead', 'TodoRead', 'SlashCommand'];

export const namesOf = (host: HostName, tool: string): string[] => [
  tool,
  ...(Object.hasOwn(ALIASES[host], tool) ? (ALIASES[host][tool] ?? []) : []),
];

/** Copilot CLI knows Claude Code's names for its tools only at the events that start with a capital. */
export function allToolNames(host: HostName, event = ''): string[] {
  const tools = host === 'copilot' && isCamelCase(event) ? TOOLS.copilot.filter(isCamelCase) : TOOLS[host];
  return tools.flatMap((tool) => namesOf(host, tool));
}

export const isMcpTool = (name: string): boolean => name.startsWith('mcp_');

/** The known name that differs only in case, or else by a typo. */
export function meantName(name: string, known: string[]): { name: string; isSure: boolean } | undefined {
  const miscased = known.find((each) => bareName(each) === bareName(name));
  const near = miscased ?? known.find((each) => isTypo(name, each));
  return near === undefined ? undefined : { name: near, isSure: miscased !== undefined };
}

/** How the names start that Claude Code gives to the tools of a plugin's own server. */
export const makeClaudePrefix = (plugin: string, server: string): string =>
  `mcp__plugin_${plugin}_${server}__`.replace(/[^\w-]/g, '_');
