// Finds the Rust that a project asks for, and gives Cargo the user's registry settings.
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { readDoc } from '../../source/read.ts';
import { type Environment, findOnPath } from '../../system/environment.ts';
import { runProgram } from '../../system/run-program.ts';
import { filesAbove, isFile } from '../../util/files.ts';
import { NoToolchain, type Supplied } from '../language.ts';
import { executable, isAtLeast, versionOf } from '../programs.ts';
import type { Toolchain } from '../toolchain.ts';

const FIX = 'add the step actions-rust-lang/setup-rust-toolchain, or install that Rust with rustup';
const NO_INSTALL = { RUSTUP_AUTO_INSTALL: '0' };
const ANSWER_LIMIT_MS = 30_000;

const usersHome = (): string => process.env.CARGO_HOME ?? join(homedir(), '.cargo');

export function findRust(dir: string, top: string, toolchain: Toolchain): Promise<Supplied> {
  return toolchain.once(`rust for ${dir}`, async () => {
    const cargo = findOnPath('cargo') ?? [join(usersHome(), 'bin', executable('cargo'))].find(isFile);
    if (!cargo) throw new NoToolchain('it needs Rust, and this machine has none', FIX);
    const field = (name: string, ...keys: string[]) =>
      filesAbove(dir, top, name).flatMap((file) => readDoc(file, [])?.at(...keys).text ?? [])[0];
    const channel = field('rust-toolchain.toml', 'toolchain', 'channel');
    const env: Environment = {};
    let version = await versionOf(cargo, dir, ['--version'], NO_INSTALL);
    if (!version) {
      // rustup lacks the toolchain that the project names. A later stable one builds the same code.
      env.RUSTUP_TOOLCHAIN = await defaultToolchain(cargo);
      version = await versionOf(cargo, dir, ['--version'], { ...NO_INSTALL, ...env });
      const isLater = version && channel && /^\d/.test(channel) && isAtLeast(version, channel);
      if (!isLater) throw lacks(channel ?? 'with a toolchain', version);
      toolchain.progress.log(
        'warn',
        `rust-toolchain.toml asks for Rust ${channel}, which is not installed, so ${version} is used`,
      );
    }
    const least =
      field('Cargo.toml', 'package', 'rust-version') ?? field('Cargo.toml', 'workspace', 'package', 'rust-version');
    if (least && version && !isAtLeast(version, least)) throw lacks(least, version);
    return { path: [dirname(cargo)], env };
  });
}

const lacks = (wanted: string, version = 'none'): NoToolchain =>
  new NoToolchain(`it needs Rust ${wanted}, and this machine has ${version}`, FIX);

async function defaultToolchain(cargo: string): Promise<string> {
  const command = join(dirname(cargo), executable('rustup'));
  const { output } = await runProgram({ command, args: ['default'], timeoutMs: ANSWER_LIMIT_MS, capture: 'stdout' });
  return output.split(/\s/, 1)[0] || 'stable';
}

/** Cargo keeps its settings and its crates in one folder. Ours has links, so that no token is saved with the cache. */
export function linkCargoSettings({ cacheDir }: Toolchain): void {
  const home = join(cacheDir, 'cargo');
  mkdirSync(home, { recursive: true });
  for (const name of ['config', 'config.toml', 'credentials', 'credentials.toml']) {
    try {
      rmSync(join(home, name), { force: true });
      if (isFile(join(usersHome(), name))) symlinkSync(join(usersHome(), name), join(home, name));
    } catch {
      // Another run has just made it, or this is a Windows that allows no links.
    }
  }
}
