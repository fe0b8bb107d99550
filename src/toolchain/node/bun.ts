// Finds Bun, or installs it from its makers' npm package.
import { join } from 'node:path';
import { packagesAbove } from '../../plugin/packages.ts';
import { findOnPath } from '../../system/environment.ts';
import { readIfExists, upFrom } from '../../util/files.ts';
import { versionOf } from '../programs.ts';
import type { Toolchain } from '../toolchain.ts';
import { findNode } from './find.ts';
import { installFromRegistry } from './registry.ts';

export const BUN_VERSION = '1.5.0';

/** What to put before PATH. Nothing where the Bun on it will do. */
export function findBun(dir: string, top: string, toolchain: Toolchain): Promise<string[]> {
  const declared = [
    ...upFrom(dir, top).map((folder) => readIfExists(join(folder, '.bun-version'))),
    ...packagesAbove(dir, top).map(({ manifest }) => /^bun@(.*)/.exec(manifest.at('packageManager').text ?? '')?.[1]),
  ];
  const wanted = declared.map((text) => /(?<!\d)\d+\.\d+\.\d+/.exec(text ?? '')?.[0]).find(Boolean);
  return toolchain.once(`bun ${wanted}`, async () => {
    const present = findOnPath('bun');
    if (present && (!wanted || (await versionOf(present)) === wanted)) return [];
    const node = await findNode(dir, top, toolchain, 'install');
    const folder = await installFromRegistry(
      { registry: 'npm', name: 'bun', version: wanted ?? BUN_VERSION },
      node,
      toolchain,
    );
    return [join(folder, 'node_modules/.bin')];
  });
}
