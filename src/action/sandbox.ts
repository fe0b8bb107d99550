// Gives a GitHub-hosted runner a sandbox. This is the only place that uses sudo: such a machine is thrown away.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Progress } from '../core/progress.ts';
import type { SandboxSetUp } from '../stages/sandboxes.ts';
import { scratchDir } from '../system/cleanup.ts';
import { runProgram } from '../system/run-program.ts';
import { readIfExists } from '../util/files.ts';

/** For each command. */
const LIMIT_MS = 90_000;
/** A runner may still be updating itself, and a mirror may stall. */
const APT = ['-qq', '-o', 'DPkg::Lock::Timeout=60', '-o', 'Acquire::http::Timeout=10', '-o', 'Acquire::Retries=1'];
const INSTALL = ['install', '-y', '--no-install-recommends', 'bubblewrap'];

/** Ubuntu refuses user namespaces to every program that has no profile which allows them. */
const PROFILE = `abi <abi/4.0>,
profile plugin-gate-bwrap /usr/bin/bwrap flags=(unconfined) {
  userns,
}
`;

/** A `container:` job has its workspace under /__w, and any container's processes are behind a seccomp filter. */
function isInContainer(): boolean {
  const isJob = process.env.GITHUB_WORKSPACE?.startsWith('/__w/') || process.env.HOME === '/github/home';
  return isJob || /^Seccomp:\s*2/m.test(readIfExists('/proc/self/status') ?? '');
}

/** Undefined on any other machine. */
export function sandboxSetUp(progress: Progress): SandboxSetUp | undefined {
  if (process.env.RUNNER_ENVIRONMENT !== 'github-hosted' || process.platform !== 'linux') return undefined;
  let lastFailure = '';

  async function sudo(...words: string[]): Promise<boolean> {
    progress.log('info', `Setting up the sandbox: sudo ${words.join(' ')}`);
    // At the limit sudo gets SIGTERM, which it passes on.
    const result = await runProgram({ command: 'sudo', args: ['-n', ...words], timeoutMs: LIMIT_MS, capture: 'both' });
    if (result.succeeded) return true;
    lastFailure = result.startError ?? result.log.lastLine ?? 'no answer';
    progress.log('info', `That failed: ${lastFailure}`);
    return false;
  }

  async function install(): Promise<boolean> {
    if (await sudo('apt-get', ...INSTALL, ...APT)) return true;
    // The image's lists of packages may be out of date. An update fails if any one repository does, and still helps.
    await sudo('apt-get', 'update', ...APT);
    return sudo('apt-get', ...INSTALL, ...APT);
  }

  function allowNamespaces(): Promise<boolean> {
    const folder = scratchDir();
    const file = join(folder.path, 'bwrap');
    writeFileSync(file, PROFILE);
    return sudo('apparmor_parser', '--replace', file).finally(folder.remove);
  }

  return {
    async mend({ cause }) {
      if (cause === 'missing') return install();
      return cause === 'refused' && allowNamespaces();
    },
    refusal({ why }) {
      if (isInContainer()) return undefined;
      const said = lastFailure && ` (${lastFailure})`;
      return `This runner should have a sandbox, but after setting one up${said}, ${why}. Run the job again, install bubblewrap in an earlier step, or set plugin-sandbox: off.`;
    },
  };
}
