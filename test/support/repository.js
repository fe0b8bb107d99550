import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, project, ROOT } from './project.js';

/** This repository as its host would have it: the files that npm looks at, and a folder that it must leave out. */
export function repositoryCopy() {
  const copy = project();
  const parts = ['package.json', 'package-lock.json', '.npmrc', '.gitignore', 'README.md', 'LICENSE', 'action.yml'];
  for (const part of [...parts, 'schemas', 'scripts']) cpSync(join(ROOT, part), copy.path(part), { recursive: true });
  cpSync(BUILD, copy.path('dist'), { recursive: true });
  return copy.commit();
}
