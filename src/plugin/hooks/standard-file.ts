import { join } from 'node:path';
import { isFile, readIfExists } from '../../util/files.ts';
import { isObject, tryJson } from '../../util/json.ts';
import { GROUPING_HOSTS, type GroupingHost } from './hook.ts';

export const MANIFESTS: Record<GroupingHost, string> = {
  claude: '.claude-plugin/plugin.json',
  codex: '.codex-plugin/plugin.json',
  gemini: 'gemini-extension.json',
};

/** Every host looks for hooks here. */
export const standardHooksFile = (dir: string): string => join(dir, 'hooks', 'hooks.json');

/** The other hosts that load this file of the plugin. */
export function sharersOf(host: GroupingHost, file: string, dir: string): GroupingHost[] {
  if (file !== standardHooksFile(dir)) return [];
  return GROUPING_HOSTS.filter(
    (other) => other !== host && isFile(join(dir, MANIFESTS[other])) && loadsStandard(other, dir),
  );
}

/** In Codex alone, what the manifest names takes its place. */
function loadsStandard(host: GroupingHost, dir: string): boolean {
  if (host !== 'codex') return true;
  const manifest = tryJson(readIfExists(join(dir, MANIFESTS.codex)) ?? '');
  const named = isObject(manifest) ? manifest.hooks : undefined;
  return named === undefined || JSON.stringify(named).includes('hooks/hooks.json');
}
