// How the makers of uv name their archives.
import { archiveEnding, type Machine, platformName } from '../machines.ts';

const PLATFORMS = { linux: 'unknown-linux-gnu', darwin: 'apple-darwin', win32: 'pc-windows-msvc' };

export function uvArchive(machine: Machine = process): string {
  const platform = platformName('uv', PLATFORMS, machine);
  const arch = machine.arch === 'x64' ? 'x86_64' : 'aarch64';
  return `uv-${arch}-${platform}.${archiveEnding(machine)}`;
}
