// The programs that load a plugin and run its hooks.

/** Those that `load-in` can install. Cursor has no package on npm. */
export const LOADABLE_HOSTS = ['claude', 'codex', 'gemini', 'copilot'] as const;
export type LoadableHost = (typeof LOADABLE_HOSTS)[number];

export const HOSTS = [...LOADABLE_HOSTS, 'cursor'] as const;
export type HostName = (typeof HOSTS)[number];

export const HOST_TITLES: Record<HostName, string> = {
  claude: 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
  copilot: 'Copilot CLI',
  cursor: 'Cursor',
};

export const isHost = (name: string): name is HostName => HOSTS.some((host) => host === name);

/** `codex` or `codex@0.177.3`. The version may also be one of npm's tags. */
export function parseHost(word: string): { name: LoadableHost; version: string } | undefined {
  const [, given, version = 'latest'] = /^([a-z]+)(?:@(\w[\w.+-]*))?$/.exec(word) ?? [];
  const name = LOADABLE_HOSTS.find((host) => host === given);
  return name && { name, version };
}
