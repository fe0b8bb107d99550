import type { SourceNode } from '../../../source/node.ts';
import type { Host } from '../../host-server.ts';
import { literal } from '../../placeholders.ts';

export const ROOT = '${CLAUDE_PLUGIN_ROOT}';

/** A server starts in the user's project. The server's own home stands in for that, and for the data folder. */
export function claudeHost(dir: string, options: Map<string, SourceNode>): Host {
  const env = {
    CLAUDE_PLUGIN_ROOT: literal(dir),
    CLAUDE_PLUGIN_DATA: '${HOME}',
    CLAUDE_PROJECT_DIR: '${HOME}',
  };
  const withFolders = (text: string) =>
    text.replace(
      /\$\{(CLAUDE_PLUGIN_ROOT|CLAUDE_PLUGIN_DATA|CLAUDE_PROJECT_DIR)(?::-[^}]{0,2000})?\}/g,
      (_, name: keyof typeof env) => env[name],
    );
  const reference = (key: string) => {
    const option = options.get(key);
    const variable = `CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}`;
    const given = option?.at('default').value;
    const isNeeded = option?.at('required').value === true || option?.at('sensitive').value === true;
    if (given === undefined && isNeeded) return `\${${variable}}`;
    const fallback = withFolders(
      typeof given === 'object' ? (option?.at('default').texts.join(',') ?? '') : String(given ?? ''),
    );
    // A reference cannot hold a brace.
    return fallback.includes('}') ? fallback : `\${${variable}:-${fallback}}`;
  };
  return {
    env,
    startsIn: 'elsewhere',
    expand(text, field) {
      if (field === 'cwd' && !text.startsWith(ROOT)) return '${HOME}';
      return withFolders(text).replace(/\$\{user_config\.(\w+)\}/g, (_, key: string) => reference(key));
    },
  };
}
