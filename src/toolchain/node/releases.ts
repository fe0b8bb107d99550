// How the makers of Node.js name their archives.
import { archiveEnding, type Machine, platformName } from '../machines.ts';

const PLATFORMS = { linux: 'linux', darwin: 'darwin', win32: 'win' };

export function nodeArchive(version: string, machine: Machine = process): string {
  const platform = platformName('Node.js', PLATFORMS, machine);
  return `node-v${version}-${platform}-${machine.arch}.${archiveEnding(machine)}`;
}
