// The programs that load a plugin and run its hooks.

export const HOSTS = ['claude', 'codex', 'gemini'] as const;
export type HostName = (typeof HOSTS)[number];

export const HOST_TITLES: Record<HostName, string> = { claude: 'Claude Code', codex: 'Codex', gemini: 'Gemini CLI' };

export const isHost = (name: string): name is HostName => HOSTS.some((host) => host === name);

/** `codex` or `codex@0.177.3`. The version may also be one of npm's tags. */
export function parseHost(word: string): { name: HostName; version: string } | undefined {
  const [, name = '', version = 'latest'] = /^([a-z]+)(?:@(\w[\w.+-]*))?$/.exec(word) ?? [];
  return isHost(name) ? { name, version } : undefined;
}
