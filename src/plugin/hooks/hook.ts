// A hook as one host reads it.
import type { HostName } from '../../core/hosts.ts';
import type { SourceNode } from '../../source/node.ts';

export interface Hook {
  host: HostName;
  event: string;
  /** Its own or its group's. It may be absent. */
  matcher: SourceNode;
  /** The handler, with its `type` and `command`. */
  node: SourceNode;
  /** The handler's field with the command line. */
  command: SourceNode;
  /** It stands in a skill's frontmatter, and runs only while that skill is in use. */
  isOfSkill?: boolean;
}

/** These hosts want each handler inside a group, with a `type`. Copilot CLI and Cursor need neither. */
export const GROUPING_HOSTS = ['claude', 'codex', 'gemini'] as const;
export type GroupingHost = (typeof GROUPING_HOSTS)[number];

const needsGroups = (host: HostName): host is GroupingHost => GROUPING_HOSTS.some((each) => each === host);

/** In the order in which Copilot CLI prefers them on Linux. */
const COPILOT_COMMANDS = ['bash', 'exec', 'command', 'powershell'];

/** Every handler in a mapping of events. */
export function hooksIn(host: HostName, events: SourceNode): Hook[] {
  return events.entries.flatMap(([event, entries]) =>
    entries.items.flatMap((entry) => {
      const isGroup = needsGroups(host) || entry.at('hooks').value !== undefined;
      const handlers = isGroup ? entry.at('hooks').items : [entry];
      return handlers.map((node) => ({
        host,
        event,
        matcher: entry.at('matcher'),
        node,
        command: findCommand(host, node),
      }));
    }),
  );
}

function findCommand(host: HostName, handler: SourceNode): SourceNode {
  const field = host === 'copilot' ? COPILOT_COMMANDS.find((name) => handler.at(name).text) : undefined;
  return handler.at(field ?? 'command');
}

/** One that two hosts load is here once for each. */
export const hooksOf = ({ parts }: { parts: { hooks?: Hook[] }[] }): Hook[] =>
  parts.flatMap((part) => part.hooks ?? []);

export function isCommandHook({ host, node, command }: Hook): boolean {
  const type = node.at('type').text ?? (needsGroups(host) ? undefined : 'command');
  return type === 'command' && Boolean(command.text?.trim());
}

export function isForPowerShell({ host, node, command }: Hook): boolean {
  if (command.path.at(-1) === 'powershell') return true;
  return host === 'claude' && node.at('shell').text === 'powershell' && node.at('args').value === undefined;
}

/** The arguments of a hook that runs with no shell. */
export function argumentsOf({ host, node, command }: Hook): string[] | undefined {
  const hasNoShell = host === 'claude' ? node.at('args').value !== undefined : command.path.at(-1) === 'exec';
  return hasNoShell ? node.at('args').texts : undefined;
}

/** The same for every host's reading of one place in a file. */
export const keyOf = (node: SourceNode): string => `${node.file}\0${node.label}`;
