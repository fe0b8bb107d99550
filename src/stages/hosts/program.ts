// Gets a host from its makers' npm package. It is installed into the cache, and never a part of the gate.
import { join } from 'node:path';
import { asFault } from '../../core/fault.ts';
import { HOST_TITLES, type LoadableHost } from '../../core/hosts.ts';
import { isPinned } from '../../plugin/server.ts';
import { findNode } from '../../toolchain/node/find.ts';
import { installFromRegistry } from '../../toolchain/node/registry.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import { CannotRun } from '../../util/errors.ts';

const PACKAGES: Record<LoadableHost, string> = {
  claude: '@anthropic-ai/claude-code',
  codex: '@openai/codex',
  gemini: '@google/gemini-cli',
  copilot: '@github/copilot',
};

export interface HostProgram {
  name: LoadableHost;
  version: string;
  /** Its name and version, as messages give them. */
  title: string;
  command: string;
  /** Where it is installed. */
  dir: string;
  /** To put before PATH. */
  path: string[];
}

export function getHost(name: LoadableHost, wanted: string, toolchain: Toolchain): Promise<HostProgram> {
  return toolchain.once(`host ${name} ${wanted}`, async () => {
    // The plugin's own wish for a version of Node.js is not the host's.
    const cwd = toolchain.cacheDir;
    const node = await findNode(cwd, cwd, toolchain, 'install');
    const ref = { registry: 'npm', name: PACKAGES[name], version: wanted } as const;
    try {
      // A tag is turned into a version first, so that the install can be kept.
      const command = ['npm', 'view', `${ref.name}@${wanted}`, 'version', '--json'];
      const printed = isPinned(ref)
        ? `"${wanted}"`
        : await toolchain.run({ rule: 'server.install', command, cwd, path: node.path, answers: true });
      const version = [...printed.matchAll(/"(\d[\w.+-]*)"/g)].at(-1)?.[1] ?? wanted;
      const dir = await installFromRegistry({ ...ref, version }, node, toolchain);
      const program = join(dir, 'node_modules/.bin', name);
      // Otherwise a host that is only half installed would seem to refuse the plugin.
      await toolchain.run({
        rule: 'server.install',
        command: [program, '--version'],
        shown: `${name} --version`,
        cwd,
        path: node.path,
      });
      return { name, version, title: `${HOST_TITLES[name]} ${version}`, command: program, dir, path: node.path };
    } catch (error) {
      const { message } = asFault(error);
      throw new CannotRun(
        `load-in asks for ${HOST_TITLES[name]} ${wanted}, but ${message}. Check the version, and that the npm registry can be reached.`,
      );
    }
  });
}
