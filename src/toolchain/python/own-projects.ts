import { join, resolve } from 'node:path';
import { isPackage, type LocalPackage, packagesAmong, readPackage } from '../../plugin/packages.ts';
import { filesAbove } from '../../util/files.ts';
import type { WorkingCopy } from '../copy/working-copy.ts';

/** With one of these in its manifest, even an editable install takes something from other files. */
const READS_OTHER_FILES = /"(dynamic|force-include|shared-data|shared-scripts|hooks)":/;

export interface OwnProjects {
  all: LocalPackage[];
  /** The names of those of which the environment has a copy, whole or in part. uv does not keep that current. */
  frozen: string[];
}

/** The project, and those that it takes from its workspace or by path. One outside the repository is copied too. */
export function ownProjects(dir: string, top: string, copy: WorkingCopy): OwnProjects {
  const read = (folder: string) => readPackage(join(folder, 'pyproject.toml')) ?? [];
  const sources = packagesAmong(filesAbove(dir, top, 'pyproject.toml')).flatMap((local) =>
    local.manifest.at('tool', 'uv', 'sources').entries.map(([name, source]) => ({ local, name, source })),
  );
  const paths = sources.flatMap(({ local, source }) => {
    const path = source.at('path').text;
    return path ? resolve(local.dir, path) : [];
  });
  for (const path of paths) copy.addBeside(path);
  const memberNames = sources.filter(({ source }) => source.at('workspace').value).map(({ name }) => name);
  const files = memberNames.length > 0 ? copy.filesUnder(top) : [];
  const members = packagesAmong(files, ['pyproject.toml']).filter((local) =>
    memberNames.some((name) => isPackage(local, { registry: 'pypi', name })),
  );
  const notEditable = sources.filter(({ source }) => {
    const editable = source.at('editable').value;
    return source.at('path').text ? editable !== true : editable === false;
  });
  const all = [...[dir, ...paths].flatMap(read), ...members];
  const partlyCopied = all.filter(({ manifest }) => READS_OTHER_FILES.test(JSON.stringify(manifest.value)));
  return { all, frozen: [...notEditable, ...partlyCopied].flatMap(({ name }) => name ?? []) };
}
