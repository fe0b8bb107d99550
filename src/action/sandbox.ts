// Gives a GitHub-hosted runner a sandbox. This is the only place that uses sudo: such a machine is thrown away.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Progress } from '../core/progress.ts';
import type { SandboxSetUp } from '../stages/sandboxes.ts';
import { scratchDir } from '../system/cleanup.ts';
import { runProgram } from '../system/run-program.ts';

const LIMIT_MS = 3 * 60_000;
const INSTALL = ['apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'bubblewrap'];

/** Ubuntu refuses user namespaces to every program that has no profile which allows them. */
const PROFILE = `abi <abi/4.0>,
profile plugin-gate-bwrap /usr/bin/bwrap flags=(unconfined) {
  userns,
}
`;

/** Undefined on any other machine. */
export function sandboxSetUp(progress: Progress): SandboxSetUp | undefined {
  if (process.env.RUNNER_ENVIRONMENT !== 'github-hosted') return undefined;

  async function sudo(...words: string[]): Promise<boolean> {
    progress.log('info', `Setting up the sandbox: sudo ${words.join(' ')}`);
    const result = await runProgram({ command: 'sudo', args: ['-n', ...words], timeoutMs: LIMIT_MS, capture: 'both' });
    if (!result.succeeded)
      progress.log('info', `That failed: ${result.startError ?? result.log.lastLine ?? 'no reason given'}`);
    return result.succeeded;
  }

  async function install(): Promise<boolean> {
    if (await sudo(...INSTALL)) return true;
    // The image's lists of packages may be out of date.
    return (await sudo('apt-get', 'update', '-qq')) && sudo(...INSTALL);
  }

  function allowNamespaces(): Promise<boolean> {
    const folder = scratchDir();
    const file = join(folder.path, 'bwrap');
    writeFileSync(file, PROFILE);
    return sudo('apparmor_parser', '--replace', file).finally(folder.remove);
  }

  return async ({ cause }) => {
    if (cause === 'missing') return install();
    return cause === 'refused' && allowNamespaces();
  };
}
