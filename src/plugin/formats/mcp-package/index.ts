// A plain package that depends on an MCP SDK and has a program to run.
import { join } from 'node:path';
import { isFile } from '../../../util/files.ts';
import { type LocalPackage, mainProgram, PACKAGE_FILES, readPackage, unscoped } from '../../packages.ts';
import type { FormatReader } from '../../plugin.ts';
import type { Launch, ServerSpec } from '../../server.ts';

const SDKS = {
  npm: ['@modelcontextprotocol/sdk', '@modelcontextprotocol/server', 'fastmcp', 'mcp-framework', 'tmcp'],
  pypi: ['mcp', 'fastmcp'],
};

export function serverOf(local: LocalPackage | undefined, isKnownAsServer = false): ServerSpec | undefined {
  const program = local && mainProgram(local);
  if (!local || !program) return undefined;
  const { registry, dir, dependencies, devDependencies } = local;
  const hasSdk = [...dependencies, ...devDependencies].some((name) => SDKS[registry].includes(name));
  if (!hasSdk && !isKnownAsServer) return undefined;
  const [name, entry] = program;
  const launch: Launch = {
    kind: 'package',
    registry,
    name: local.name ?? name,
    program: name,
    args: [],
    env: {},
    cwd: dir,
  };
  return { id: unscoped(local.name ?? name).replaceAll('.', '-'), at: entry.place, launch };
}

export const format: FormatReader = {
  rank: 90,
  find: (tree) =>
    tree
      .named(...PACKAGE_FILES)
      .map(readPackage)
      .flatMap((local) => (local && serverOf(local) ? local.dir : [])),
  read({ dir }) {
    const packages = PACKAGE_FILES.map((name) => join(dir, name))
      .filter(isFile)
      .map(readPackage);
    for (const local of packages) {
      const server = serverOf(local);
      if (server)
        return {
          format: 'mcp',
          at: server.at,
          name: local?.name,
          version: local?.version,
          servers: [server],
          guessed: true,
        };
    }
    throw new Error(`${dir} no longer holds an MCP package`);
  },
};
