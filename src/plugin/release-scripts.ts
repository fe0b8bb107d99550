import { join } from 'node:path';
import { namesIn } from '../source/read.ts';
import { readIfExists } from '../util/files.ts';
import { packagesAbove } from './packages.ts';
import { repositoryRoot } from './tree.ts';

/** The text of the workflows and package scripts that may say how the package in `dir` is released. */
export function releaseScripts(dir: string, top: string): string {
  const folder = join(top, '.github/workflows');
  const workflows = namesIn(folder).map((name) => readIfExists(join(folder, name)));
  const scripts = packagesAbove(dir, top).flatMap(({ manifest }) => manifest.at('scripts').textsBelow);
  return [...workflows, ...scripts.map(({ text }) => text)].join('\n');
}

/** Gemini CLI installs a release's archive where there is one, and that may hold more than git does. */
export const hasArchives = (dir: string): boolean =>
  /\.tar\.gz|\.zip\b|\btar -/.test(releaseScripts(dir, repositoryRoot(dir) ?? dir));
