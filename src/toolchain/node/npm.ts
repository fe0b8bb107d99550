// A runner that updated itself has copies where its Node.js had links, and a copy of bin/npm cannot find the rest of npm.
import { lstatSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { Fault } from '../../core/fault.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { searchPath } from '../../system/environment.ts';
import { isFile, readIfExists } from '../../util/files.ts';
import { versionOf } from '../programs.ts';
import type { Toolchain } from '../toolchain.ts';

/** What to put first on PATH, so that the npm in `bin` or another one runs. Undefined where there is none to run. */
export async function npmPathFor(bin: string, toolchain: Toolchain): Promise<string[] | undefined> {
  if (process.platform === 'win32')
    return ['npm.cmd', 'npm.exe'].some((name) => isFile(join(bin, name))) ? [] : undefined;
  if (!isFile(join(bin, 'npm'))) return undefined;
  return toolchain.once(`npm in ${bin}`, async () => {
    if (await runs(join(bin, 'npm'))) return [];
    const original = join(bin, '../lib/node_modules/npm/bin');
    if (isFile(join(original, 'npm-cli.js'))) return [linksTo((name) => join(original, `${name}-cli.js`))];
    for (const dir of searchPath().split(delimiter)) {
      if (await runs(join(dir, 'npm'))) return [linksTo((name) => resolve(dir, name))];
    }
    return undefined;
  });
}

/** Starting npm is slow, so only a Node.js script that stands where a link should be is tried. */
async function runs(npm: string): Promise<boolean> {
  if (!isFile(npm)) return false;
  const isCopy = !lstatSync(npm).isSymbolicLink() && /^#!.*\bnode\b/.test(readIfExists(npm) ?? '');
  return !isCopy || (await versionOf(npm)) !== undefined;
}

/** A folder with npm and npx alone, so that the Node.js beside them does not come along. */
function linksTo(fileOf: (name: string) => string): string {
  const { path } = scratchDir();
  for (const name of ['npm', 'npx']) symlinkSync(fileOf(name), join(path, name));
  return path;
}

/** The message of a failed npm step, with the reason that npm gave. */
export function withNpmReason({ message, detail = '' }: Fault): string {
  const reason = /npm (?:error|ERR!) (?!code |syscall |errno |path |A complete)(.+)/.exec(detail)?.[1];
  return reason ? `${message}: ${reason}` : message;
}
