// What a real host will load of a plugin.
import type { LoadableHost } from '../../core/hosts.ts';
import type { Format } from '../../core/report.ts';
import { kindOf } from '../../plugin/hooks/events.ts';
import type { Plugin, PluginPart } from '../../plugin/plugin.ts';

/** The manifests that a host reads where the plugin has none of its own, in the order in which it looks. */
const FALLBACKS: Record<LoadableHost, Format[]> = {
  claude: [],
  codex: ['claude'],
  gemini: [],
  copilot: ['agent-plugins', 'claude'],
};

/** Undefined where the plugin has no manifest that the host reads. */
export function findPart({ parts }: Plugin, host: LoadableHost): PluginPart | undefined {
  const own = parts.find(({ format, manifest }) => format === host && manifest);
  const isBroken = parts.some(({ format, incomplete }) => format === host && incomplete);
  if (own || isBroken) return own;
  // A marketplace's entry can stand in for Claude Code's manifest, but no other host is given that entry.
  const withFile = parts.filter(({ manifest }) => manifest?.path.length === 0);
  const [other] = FALLBACKS[host].flatMap((wanted) => withFile.filter(({ format }) => format === wanted));
  if (!other) return undefined;
  const hooks = other.hooks?.filter(({ event }) => kindOf(host, event)).map((hook) => ({ ...hook, host }));
  // Codex has no agents or commands in plugins.
  return { ...other, hooks, components: host === 'codex' ? [] : other.components };
}
