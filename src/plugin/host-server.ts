import { resolve } from 'node:path';
import type { SourceNode } from '../source/node.ts';
import { commandLaunch, type RemoteLaunch, type ServerSpec } from './server.ts';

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

/** A dot would end the server's part of SERVER.FUNCTION. */
export const idOf = (name: string): string => name.replace(/[.\s]/g, '-');

/** Undefined for an entry with neither a command nor an address: saying so is for its format's own rules. */
export function readHostServer(name: string, node: SourceNode, dir: string, host: Host): ServerSpec | undefined {
  const [command, cwd] = (['command', 'cwd'] as const).map((field) => {
    const { text } = node.at(field);
    return text === undefined ? undefined : host.expand(text, field);
  });
  if (command === undefined) {
    const url = node.at('url').text;
    const transport = node.at('type').text === 'sse' ? 'sse' : 'http';
    return url === undefined ? undefined : remoteServer(name, node, host, transport, url);
  }
  let startsIn: string | undefined;
  if (cwd?.includes('${')) startsIn = cwd;
  else if (cwd === undefined && host.startsIn === 'elsewhere') startsIn = '${HOME}';
  const launch = commandLaunch(command, {
    args: node.at('args').texts.map((arg) => host.expand(arg, 'args')),
    env: { ...expandedMapping(node, 'env', host), ...host.env },
    cwd: startsIn ? dir : resolve(dir, cwd ?? '.'),
    startsIn,
  });
  return { id: idOf(name), at: node.place, node, launch };
}

export function remoteServer(
  name: string,
  node: SourceNode,
  host: Host,
  transport: RemoteLaunch['transport'],
  url: string,
): ServerSpec {
  const headers = expandedMapping(node, 'headers', host);
  const launch: RemoteLaunch = { kind: 'remote', transport, url: host.expand(url, 'url'), headers };
  return { id: idOf(name), at: node.place, node, launch };
}

function expandedMapping(node: SourceNode, field: 'env' | 'headers', host: Host): Record<string, string> {
  const entries = Object.entries(node.at(field).textsByKey);
  return Object.fromEntries(entries.map(([key, text]) => [key, host.expand(text, field)]));
}
