// The command that runs a plugin inside the real Kotoba, through the Python files in host/.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requirementsOf } from '../../plugin/formats/kotoba/project.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { KotobaSource } from '../../plugin/server.ts';
import { scratchDir } from '../../system/cleanup.ts';
import type { Runnable } from '../../toolchain/language.ts';
import { installDistribution, installKotoba, resolveKotoba } from '../../toolchain/python/kotoba.ts';
import { pythonOf, venvBin } from '../../toolchain/python/project.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import type { JsonObject } from '../../util/json.ts';
import { HOST_FILES } from './host.generated.ts';

export interface HostJob extends JsonObject {
  mode: 'serve' | 'check' | 'pytest';
  sources: KotobaSource[];
}

export async function hostCommand(
  job: HostJob,
  version: string,
  plugin: Plugin,
  toolchain: Toolchain,
): Promise<Runnable> {
  const venv = await installKotoba(await resolveKotoba(version, toolchain), requirementsOf(plugin), toolchain);
  const distribution = job.sources.find(({ layout }) => layout === 'entry-point');
  const site = distribution && (await installDistribution(distribution.path, venv, toolchain));
  const host = await toolchain.once('kotoba host', async () => writeHost());
  const jobFile = join(host, `${randomUUID()}.json`);
  writeFileSync(jobFile, JSON.stringify({ ...job, site }));
  return {
    kind: 'command',
    command: pythonOf(venv),
    args: [host, job.mode, jobFile],
    env: {},
    cwd: plugin.dir,
    startsIn: '${HOME}',
    path: [venvBin(venv)],
    reads: site ? [host, site] : [host],
  };
}

/** As a package, so that none of its modules can stand in for one that the plugin imports. */
function writeHost(): string {
  const { path } = scratchDir();
  mkdirSync(join(path, 'plugin_gate_host'));
  for (const [name, code] of HOST_FILES) writeFileSync(join(path, 'plugin_gate_host', name), code);
  writeFileSync(join(path, '__main__.py'), 'from plugin_gate_host.main import main\n\nmain()\n');
  return path;
}
