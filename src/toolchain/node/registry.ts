import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PackageRef } from '../../plugin/server.ts';
import { installPublished, PUBLISHED_FIX } from '../published.ts';
import type { Toolchain } from '../toolchain.ts';
import { majorOf, type Node } from './find.ts';

/** Gives a folder whose node_modules has the package. */
export function installFromRegistry(ref: PackageRef, node: Node, toolchain: Toolchain): Promise<string> {
  const spec = `${ref.name}@${ref.version ?? 'latest'}`;
  const install = async (cwd: string) => {
    // From 12 on, npm runs a package's install script only if told to. Bun and Claude Code get their programs that way.
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, allowScripts: { [ref.name]: true } }));
    const command = ['npm', 'install', '--no-audit', '--no-fund', spec];
    await toolchain.run({ rule: 'server.install', command, cwd, path: node.path, fix: PUBLISHED_FIX });
  };
  const expectedFile = (dir: string) => join(dir, 'node_modules', ref.name, 'package.json');
  // Native modules are built for one major version.
  return installPublished(ref, { spec, runtime: majorOf(node.version), install, expectedFile }, toolchain);
}
