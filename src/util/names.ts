/** The SERVER of SERVER.NAME. */
export const serverOf = (name: string): string => name.split('.', 1)[0] ?? '';

/** Whether SERVER.FUNCTION is what a user's pattern means: itself, its server, or a name with `*` for any text. */
export function matchesName(pattern: string, name: string): boolean {
  if (pattern === name) return true;
  if (!pattern.includes('*')) return !pattern.includes('.') && name.startsWith(`${pattern}.`);
  // As a regular expression, each further star would multiply the time.
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop() ?? '';
  let from = first.length;
  for (const part of parts) {
    const at = name.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return name.startsWith(first) && name.endsWith(last) && from <= name.length - last.length;
}

export const matchesAny = (patterns: readonly string[], name: string): boolean =>
  patterns.some((pattern) => matchesName(pattern, name));

const LONGEST_SERVER = 500;

/** The same for a call in any trace. A host's `mcp__SERVER__FUNCTION` is also SERVER.FUNCTION. */
export function matchesCall(pattern: string, name: string): boolean {
  if (matchesName(pattern, name)) return true;
  const [, server = '', fn] = (name.startsWith('mcp__') && /^mcp__(.+?)__(.+)$/s.exec(name)) || [];
  if (fn === undefined) return false;
  // Claude Code writes a plugin's server as plugin_PLUGIN_SERVER, and either name may have underscores.
  const words = server.length > LONGEST_SERVER ? [] : server.split('_');
  const servers =
    words[0] === 'plugin' ? [server, ...words.slice(2).map((_, i) => words.slice(2 + i).join('_'))] : [server];
  return servers.some((each) => matchesName(pattern, `${each}.${fn}`));
}
