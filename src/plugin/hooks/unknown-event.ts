import { HOST_TITLES, type HostName } from '../../core/hosts.ts';
import type { Problem } from '../../core/problem.ts';
import type { SourceNode } from '../../source/node.ts';
import { isObject } from '../../util/json.ts';
import { nearest } from '../../util/text.ts';
import { bareName } from '../names.ts';
import { EVENTS, kindOf } from './events.ts';
import { GROUPING_HOSTS } from './hook.ts';

const EXAMPLES: Record<HostName, string> = {
  claude: 'PreToolUse or Stop',
  codex: 'PreToolUse or Stop',
  gemini: 'BeforeTool or AfterAgent',
  copilot: 'preToolUse or agentStop',
  cursor: 'preToolUse or stop',
};

/** `sharers` are the other hosts that load the same file, and whose events may stand in it. */
export function unknownEvents(host: HostName, events: SourceNode, sharers: HostName[]): Problem[] {
  return events.entries
    .filter(([event]) => ![host, ...sharers].some((each) => kindOf(each, event)))
    .map(([event, groups]) => unknownEvent(host, event, groups));
}

function unknownEvent(host: HostName, event: string, groups: SourceNode): Problem {
  const unknown = {
    rule: 'hook.event',
    at: groups.place,
    message: `${event} is not an event, so its hooks never run`,
  } as const;
  if (event === 'hooks' && isObject(groups.value))
    return { ...unknown, fix: 'move the events up one level, out of this second hooks' };
  const isOfOtherHost = host !== 'cursor' && GROUPING_HOSTS.some((other) => kindOf(other, event));
  const near = isOfOtherHost ? undefined : nearest(event, Object.keys(EVENTS[host]));
  if (!near) {
    // Claude Code and Codex take over each other's events as they grow. Gemini CLI has names of its own.
    const isFinal = host === 'gemini' && isOfOtherHost;
    const fix = `use an event that ${HOST_TITLES[host]} has, such as ${EXAMPLES[host]}`;
    return { ...unknown, fix, severity: isFinal ? undefined : 'warning' };
  }
  const isSure = bareName(near) === bareName(event) && groups.parent.at(near).value === undefined;
  return {
    ...unknown,
    fix: `rename ${event} to ${near}`,
    edit: isSure ? { kind: 'rename', node: groups, to: near } : undefined,
  };
}
