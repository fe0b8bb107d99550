// A hook as one host reads it. All three hosts write theirs in the same shape.
import type { HostName } from '../../core/hosts.ts';
import type { SourceNode } from '../../source/node.ts';

export interface Hook {
  host: HostName;
  event: string;
  /** Its group's, which may be absent. */
  matcher: SourceNode;
  /** The handler, with its `type` and `command`. */
  node: SourceNode;
  /** It stands in a skill's frontmatter, and runs only while that skill is in use. */
  isOfSkill?: boolean;
}

/** Every handler in a mapping of events. */
export function hooksIn(host: HostName, events: SourceNode): Hook[] {
  return events.entries.flatMap(([event, groups]) =>
    groups.items.flatMap((group) =>
      group.at('hooks').items.map((node) => ({ host, event, matcher: group.at('matcher'), node })),
    ),
  );
}

/** One that two hosts load is here once for each. */
export const hooksOf = ({ parts }: { parts: { hooks?: Hook[] }[] }): Hook[] =>
  parts.flatMap((part) => part.hooks ?? []);

export const isCommandHook = ({ node }: Hook): boolean =>
  node.at('type').text === 'command' && Boolean(node.at('command').text?.trim());

export const isForPowerShell = ({ host, node }: Hook): boolean =>
  host === 'claude' && node.at('shell').text === 'powershell' && node.at('args').value === undefined;

/** The arguments of a hook that runs with no shell. Only Claude Code has those. */
export const argumentsOf = ({ host, node }: Hook): string[] | undefined =>
  host === 'claude' && node.at('args').value !== undefined ? node.at('args').texts : undefined;

/** The same for every host's reading of one place in a file. */
export const keyOf = (node: SourceNode): string => `${node.file}\0${node.label}`;
