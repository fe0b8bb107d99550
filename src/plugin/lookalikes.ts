// Files that are named almost like one that is read.
import { basename, join } from 'node:path';
import { type Problem, startOf } from '../core/problem.ts';
import { findYaml, namesIn } from '../source/read.ts';

const bare = (name: string): string => name.toLowerCase().replace(/[-_.]/g, '');

/** A warning for each file in `dir` that could be taken for `STEM.yaml`, and is not the one that is read. */
export function unreadLookalikes(dir: string, stem: string): Problem[] {
  const read = findYaml(join(dir, stem));
  const alike = namesIn(dir).filter((name) => bare(/^(.+)\.ya?ml(\.txt)?$/i.exec(name)?.[1] ?? '') === bare(stem));
  // Where the file system ignores case, the one that is read may be spelled otherwise.
  const unread = alike.filter((name) => !read || name.toLowerCase() !== basename(read));
  return unread.map((name) => ({
    rule: 'file.unread',
    at: startOf(join(dir, name)),
    message: `${name} is not read, since ${read ? `${basename(read)} is beside it` : `its name is not ${stem}.yaml`}`,
    fix: read ? `move what it says into ${basename(read)}, and delete it` : `rename it to ${stem}.yaml`,
  }));
}
