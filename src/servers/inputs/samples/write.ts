// Makes the sample that an input names, in the server's home, just before the call that needs it.
import { closeSync, constants, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { orUndefined } from '../../../util/errors.ts';
import { lstatOf } from '../../../util/files.ts';
import { listSampleFiles } from './contents.ts';

const FOLDER_AND_NO_LINK = constants.O_RDONLY | constants.O_DIRECTORY | constants.O_NOFOLLOW;

/** `path` leads from the home, with forward slashes. A sample that is there keeps what earlier calls did to it. */
export function writeSample(home: string, path: string): void {
  const { dir, base } = posix.parse(path);
  if (path.split(/[\\/]/).includes('..') || lstatOf(join(home, path))) return;
  for (const [file, content] of Object.entries(listSampleFiles(base))) {
    const steps = posix.join(dir, file).split('/').filter(Boolean);
    // Where the server has put something in the way, the call goes out without its sample.
    orUndefined(() => writeBelow(home, steps, content));
  }
}

/** The gate is outside the sandbox, so it must follow no link that the running server makes in its home. */
function writeBelow(folder: string, [name = '', ...rest]: string[], content: string | Buffer): void {
  const path = join(folder, name);
  if (rest.length === 0) {
    writeFileSync(path, content, { flag: 'wx' });
    return;
  }
  if (!lstatOf(path)) mkdirSync(path);
  // Only Linux has the sandbox, and a path that stays with an open folder.
  if (process.platform !== 'linux') {
    writeBelow(path, rest, content);
    return;
  }
  const descriptor = openSync(path, FOLDER_AND_NO_LINK);
  try {
    writeBelow(`/proc/self/fd/${descriptor}`, rest, content);
  } finally {
    closeSync(descriptor);
  }
}
