// Where `trace view` writes its page, so that it replaces nothing but an earlier page of the same recording.
import { hash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { CannotRun } from '../../util/errors.ts';
import { isFile, readIfExists } from '../../util/files.ts';

/** The page's last line. It is a hash, since a page gets passed around and a path tells about its machine. */
export const markOf = (recording: string): string =>
  `<!-- recording ${hash('sha256', resolve(recording)).slice(0, 16)} -->\n`;

export function pageFileFor(recording: string, wanted: string | undefined): string {
  if (wanted !== undefined) return checked(recording, wanted);
  const stem = parse(resolve(recording)).name || 'trace';
  for (let number = 1; ; number++) {
    const file = resolve(number === 1 ? `${stem}.html` : `${stem}-${number}.html`);
    if (!existsSync(file) || readIfExists(file)?.endsWith(markOf(recording))) return file;
  }
}

function checked(recording: string, wanted: string): string {
  const file = resolve(wanted);
  if (!isFile(file)) return file;
  if (isFile(recording) && realpathSync(file) === realpathSync(recording))
    throw new CannotRun(`The page would replace the recording ${recording}. Give --out another file.`);
  if (!/^\s*(<!doctype html|$)/i.test(readIfExists(file) ?? ''))
    throw new CannotRun(`The page would replace ${wanted}, which is not an HTML page. Give --out another file.`);
  return file;
}
