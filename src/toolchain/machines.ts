import { CannotRun } from '../util/errors.ts';

export interface Machine {
  platform: string;
  arch: string;
}

/** What a program's makers call a platform in their archives' names. Throws for a machine that has no archive. */
export function platformName(program: string, names: Record<string, string>, { platform, arch }: Machine): string {
  const name = names[platform];
  if (name && (arch === 'x64' || arch === 'arm64')) return name;
  throw new CannotRun(`The gate has no download of ${program} for ${platform} on ${arch}. Put one on PATH.`);
}

export const archiveEnding = ({ platform }: Machine): string => (platform === 'win32' ? 'zip' : 'tar.gz');
