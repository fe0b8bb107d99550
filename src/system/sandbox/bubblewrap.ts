import { isDirectory, isFile } from '../../util/files.ts';
import { findOnPath } from '../environment.ts';

export const hasNamespaces = (): boolean => process.platform === 'linux' && isDirectory('/proc/self/ns');

/** The program that PLUGIN_GATE_BWRAP names, or else the one on PATH. */
export function findBubblewrap(): string | undefined {
  const program = hasNamespaces() && (process.env.PLUGIN_GATE_BWRAP || findOnPath('bwrap'));
  return program && isFile(program) ? program : undefined;
}
