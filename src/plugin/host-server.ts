import { resolve } from 'node:path';
import type { SourceNode } from '../source/node.ts';
import { commandLaunch, type ServerSpec } from './server.ts';

/** How one host starts the servers that a plugin declares in the common `mcpServers` shape. */
export interface Host {
  /**
   * Rewrites one field's text for the gate. The plugin's root becomes its folder, a data folder becomes `${HOME}`
   * (the server's own), a user's variable stays `${NAME}`, and `$${` stands for a `${` that must stay as it is.
   */
  expand(text: string, field: 'command' | 'args' | 'env' | 'cwd' | 'url' | 'headers'): string;
  /** The variables that the host exports to every server. */
  env?: Record<string, string>;
  /** Whether a server with no `cwd` starts in the plugin's folder, or in some folder of the user's. */
  startsIn: 'plugin' | 'elsewhere';
}

/** Undefined for an entry with neither a command nor an address: saying so is for its format's own rules. */
export function readHostServer(name: string, node: SourceNode, dir: string, host: Host): ServerSpec | undefined {
  const [command, url, cwd] = (['command', 'url', 'cwd'] as const).map((field) => {
    const { text } = node.at(field);
    return text === undefined ? undefined : host.expand(text, field);
  });
  const mapping = (field: 'env' | 'headers') =>
    Object.fromEntries(Object.entries(node.at(field).textsByKey).map(([key, text]) => [key, host.expand(text, field)]));
  const server = { id: name.replace(/[.\s]/g, '-'), at: node.place, node };
  if (url !== undefined && command === undefined) {
    return {
      ...server,
      launch: {
        kind: 'remote',
        transport: node.at('type').text === 'sse' ? 'sse' : 'http',
        url,
        headers: mapping('headers'),
      },
    };
  }
  if (command === undefined) return undefined;
  let startsIn: string | undefined;
  if (cwd?.includes('${')) startsIn = cwd;
  else if (cwd === undefined && host.startsIn === 'elsewhere') startsIn = '${HOME}';
  const args = node.at('args').texts.map((arg) => host.expand(arg, 'args'));
  return {
    ...server,
    launch: commandLaunch(command, {
      args,
      env: { ...mapping('env'), ...host.env },
      cwd: startsIn ? dir : resolve(dir, cwd ?? '.'),
      startsIn,
    }),
  };
}
