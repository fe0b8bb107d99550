// What a command needs of the machine in order to run: the system's own files, and its runtime wherever that is.
import { closeSync, openSync, readSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { namesIn } from '../../source/read.ts';
import { isDirectory, isFile, isInside } from '../../util/files.ts';
import { findOnPath, runtimeFolders, searchPath } from '../environment.ts';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store', '/sys/devices/system/cpu'];
/** The rest of /etc may hold passwords and keys. */
const SETTINGS =
  /^(alternatives|ld\.so\..*|ld-musl.*|passwd|group|hosts|nsswitch\.conf|resolv\.conf|protocols|services|localtime|timezone|os-release|mime\.types|fonts|python.*|java.*|php|ca-certificates|crypto-policies)$/;
const CERTIFICATES = ['ssl/certs', 'ssl/cert.pem', 'ssl/openssl.cnf', 'pki/ca-trust', 'pki/tls/certs'];

/** A script may call any of these by name. */
const RUNTIMES = ['node', 'pnpm', 'yarn', 'bun', 'deno', 'python', 'python3', 'uv', 'uvx', 'java', 'ruby', 'php'];
/** What a runtime keeps beside its bin/. */
const PARTS = ['bin', 'lib', 'lib64', 'libexec', 'conf', 'ssl', 'share/zoneinfo', 'pyvenv.cfg'];

/** Whether a folder holds so much that is not the plugin's that it is never shown whole. */
export const isTooWide = (dir: string): boolean =>
  [homedir(), tmpdir(), process.env.RUNNER_TEMP ?? '/'].some((wide) => isInside(dir, wide));

export function programsFor(command: string, cwd: string, path = ''): string[] {
  const searched = path.split(delimiter).filter(isAbsolute);
  const find = (name: string) =>
    name.includes('/') ? resolve(cwd, name) : searched.map((dir) => join(dir, name)).find(isFile);
  const main = find(command);
  const names = [...(main ? interpretersOf(main) : []), ...RUNTIMES];
  const files = [main, process.execPath, ...names.map(find)].filter((file) => file !== undefined && isFile(file));
  return [
    ...SYSTEM,
    ...[...namesIn('/etc').filter((name) => SETTINGS.test(name)), ...CERTIFICATES].map((name) => join('/etc', name)),
    ...runtimeFolders().filter((dir) => !isTooWide(dir)),
    ...(files as string[]).flatMap((file) => [file, ...installOf(file)]),
  ];
}

/** Whether no such program is on PATH, with `before` in front. Contained code, which gives its `code` folders, sees fewer. */
export function isProgramAbsent(name: string, before: string[], code?: string[]): boolean {
  const file = isAbsolute(name) ? name : findOnPath(name, before);
  if (!file || !isFile(file)) return true;
  return (
    code !== undefined && ![...programsFor('sh', '/', searchPath(before)), ...code].some((dir) => isInside(dir, file))
  );
}

/** The words of a script's `#!` line. */
function interpretersOf(script: string): string[] {
  try {
    const start = Buffer.alloc(256);
    const file = openSync(script, 'r');
    readSync(file, start);
    closeSync(file);
    return /^#!(.*)/.exec(start.toString('latin1'))?.[1]?.trim().split(/\s+/) ?? [];
  } catch {
    return [];
  }
}

/** The folders that a program was installed with: those of a Python environment, and of the Python that it links to. */
function installOf(program: string): string[] {
  return [program, realpathSync.native(program)].flatMap((file) => {
    const packages = /^.*?\/node_modules(?=\/)/.exec(file)?.[0];
    if (packages) return [packages];
    const prefix = dirname(dirname(file));
    // ~/.local/bin and the like hold whatever else the user has installed.
    const isShared = isTooWide(prefix) || prefix === join(homedir(), '.local');
    const isInstall = basename(dirname(file)) === 'bin' && isDirectory(join(prefix, 'lib')) && !isShared;
    return isInstall ? PARTS.map((part) => join(prefix, part)) : [];
  });
}
