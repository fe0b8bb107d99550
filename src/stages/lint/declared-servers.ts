import type { Format } from '../../core/report.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { ServerSpec } from '../../plugin/server.ts';

export interface Declared {
  server: ServerSpec;
  /** Missing for a server of plugin-gate.yaml. */
  format?: Format;
}

/** Every declaration: one that the gate does not start is still what some host's users get. */
export function declaredServers({ parts, servers }: Plugin): Declared[] {
  const shipped = parts.flatMap(({ format, servers = [] }) =>
    servers.filter(({ chosen }) => !chosen).map((server) => ({ server, format })),
  );
  return [...shipped, ...servers.filter(({ chosen }) => chosen).map((server) => ({ server }))];
}
