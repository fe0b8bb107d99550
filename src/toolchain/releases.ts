// How the makers of Node.js and uv name their archives.
import { CannotRun } from '../util/errors.ts';

export interface Machine {
  platform: string;
  arch: string;
}

const NAMES: Record<string, { node: string; uv: string; ending: string }> = {
  linux: { node: 'linux', uv: 'unknown-linux-gnu', ending: 'tar.gz' },
  darwin: { node: 'darwin', uv: 'apple-darwin', ending: 'tar.gz' },
  win32: { node: 'win', uv: 'pc-windows-msvc', ending: 'zip' },
};

function namesFor(program: string, { platform, arch }: Machine) {
  const names = NAMES[platform];
  if (names && (arch === 'x64' || arch === 'arm64')) return names;
  throw new CannotRun(`The gate has no download of ${program} for ${platform} on ${arch}. Put one on PATH.`);
}

export function nodeArchive(version: string, machine: Machine = process): string {
  const { node, ending } = namesFor('Node.js', machine);
  return `node-v${version}-${node}-${machine.arch}.${ending}`;
}

export function uvArchive(machine: Machine = process): string {
  const { uv, ending } = namesFor('uv', machine);
  return `uv-${machine.arch === 'x64' ? 'x86_64' : 'aarch64'}-${uv}.${ending}`;
}
