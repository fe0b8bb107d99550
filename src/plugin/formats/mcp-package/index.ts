// A plain package that depends on an MCP SDK and has a program to run.

import { dirname, join } from 'node:path';
import { startOf } from '../../../core/problem.ts';
import { readDoc } from '../../../source/read.ts';
import { isFile, readIfExists } from '../../../util/files.ts';
import { type LocalPackage, mainProgram, PACKAGE_FILES, readPackage, unscoped } from '../../packages.ts';
import type { FormatReader } from '../../plugin.ts';
import type { Launch, ServerSpec } from '../../server.ts';
import type { FileTree } from '../../tree.ts';
import { findHttpServer } from './start-script.ts';

const SDKS = {
  npm: ['@modelcontextprotocol/sdk', '@modelcontextprotocol/server', 'fastmcp', 'mcp-framework', 'tmcp'],
  pypi: ['mcp', 'fastmcp'],
};

const hasSdk = ({ registry, dependencies, devDependencies }: LocalPackage): boolean =>
  [...dependencies, ...devDependencies].some((name) => SDKS[registry].includes(name));

function findServer(local: LocalPackage | undefined, tree: FileTree): ServerSpec | undefined {
  return serverOf(local) ?? (local && hasSdk(local) ? findHttpServer(local, tree) : undefined);
}

export function serverOf(local: LocalPackage | undefined, isKnownAsServer = false): ServerSpec | undefined {
  const program = local && mainProgram(local);
  if (!local || !program) return undefined;
  const { registry, dir } = local;
  if (!hasSdk(local) && !isKnownAsServer) return undefined;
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

/** One that does not parse, and names an SDK among what may be its dependencies. Its server would otherwise just vanish. */
function isBrokenManifest(file: string): boolean {
  const text = readIfExists(file) ?? '';
  const isNpm = file.endsWith('.json');
  const namesSdk = SDKS[isNpm ? 'npm' : 'pypi'].some((name) => new RegExp(`["']${name}["'[<>=~ ]`).test(text));
  // A template for new projects has blanks that no parser takes.
  const isTemplate = /\{\{|\{%|<%/.test(text);
  return namesSdk && !isTemplate && (isNpm ? /"bin"/ : /scripts\]/).test(text) && !readPackage(file);
}

export const format: FormatReader = {
  rank: 90,
  find: (tree) =>
    tree
      .named(...PACKAGE_FILES)
      .filter((file) => findServer(readPackage(file), tree) || isBrokenManifest(file))
      .map(dirname),
  read({ dir, tree, problems }) {
    const files = PACKAGE_FILES.map((name) => join(dir, name)).filter(isFile);
    const broken = files.filter(isBrokenManifest);
    for (const file of broken) readDoc(file, problems);
    for (const local of files.map(readPackage)) {
      const server = findServer(local, tree);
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
    if (broken[0]) return { format: 'mcp', at: startOf(broken[0]), incomplete: true };
    throw new Error(`${dir} no longer holds an MCP package`);
  },
};
