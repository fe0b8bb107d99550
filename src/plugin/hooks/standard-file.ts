import { join } from 'node:path';
import { HOSTS, type HostName } from '../../core/hosts.ts';
import { isFile, readIfExists } from '../../util/files.ts';
import { isObject, tryJson } from '../../util/json.ts';

export const MANIFESTS: Record<HostName, string> = {
  claude: '.claude-plugin/plugin.json',
  codex: '.codex-plugin/plugin.json',
  gemini: 'gemini-extension.json',
};

/** Every host looks for hooks here. */
export const standardHooksFile = (dir: string): string => join(dir, 'hooks', 'hooks.json');

/** The other hosts that load this file of the plugin. */
export function sharersOf(host: HostName, file: string, dir: string): HostName[] {
  if (file !== standardHooksFile(dir)) return [];
  return HOSTS.filter((other) => other !== host && isFile(join(dir, MANIFESTS[other])) && loadsStandard(other, dir));
}

/** In Codex alone, what the manifest names takes its place. */
function loadsStandard(host: HostName, dir: string): boolean {
  if (host !== 'codex') return true;
  const manifest = tryJson(readIfExists(join(dir, MANIFESTS.codex)) ?? '');
  const named = isObject(manifest) ? manifest.hooks : undefined;
  return named === undefined || JSON.stringify(named).includes('hooks/hooks.json');
}
