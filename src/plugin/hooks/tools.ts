// The names of the hosts' own tools.
import type { HostName } from '../../core/hosts.ts';
import { isTypo } from '../../util/text.ts';
import { bareName } from '../names.ts';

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
};

/** Other names under which a matcher or an agent reaches a tool. */
const ALIASES: Record<HostName, Record<string, string[]>> = {
  claude: { Agent: ['Task'], TaskStop: ['KillShell', 'KillBash'], TaskOutput: ['BashOutput'] },
  codex: { apply_patch: ['Edit', 'Write'], spawn_agent: ['Agent'] },
  gemini: {},
};

/** Claude Code had these once. Many lists still have them, beside the tools of today. */
export const RETIRED_TOOLS = ['MultiEdit', 'LS', 'NotebookRead', 'TodoRead', 'SlashCommand'];

export const namesOf = (host: HostName, tool: string): string[] => [
  tool,
  ...(Object.hasOwn(ALIASES[host], tool) ? (ALIASES[host][tool] ?? []) : []),
];

export const allToolNames = (host: HostName): string[] => TOOLS[host].flatMap((tool) => namesOf(host, tool));

export const isMcpTool = (name: string): boolean => name.startsWith('mcp_');

/** The known name that differs only in case, or else by a typo. */
export function meantName(name: string, known: string[]): { name: string; isSure: boolean } | undefined {
  const miscased = known.find((each) => bareName(each) === bareName(name));
  const near = miscased ?? known.find((each) => isTypo(name, each));
  return near === undefined ? undefined : { name: near, isSure: miscased !== undefined };
}

/** What a host calls a function of one of a plugin's own servers. */
export function mcpToolName(host: HostName, plugin: string, server: string, tool: string): string {
  if (host === 'gemini') return `mcp_${server}_${tool}`;
  if (host === 'codex') return `mcp__${server}__${tool}`.replace(/\W/g, '_');
  return `mcp__plugin_${plugin}_${server}__${tool}`.replace(/[^\w-]/g, '_');
}
