import { join, resolve } from 'node:path';
import { isPackage, type LocalPackage, packagesAmong, readPackage } from '../../plugin/packages.ts';
import { filesAbove } from '../../util/files.ts';
import type { WorkingCopy } from '../copy/working-copy.ts';

export interface OwnProjects {
  all: LocalPackage[];
  /** The names of those that are not editable: the environment has a copy of their code, which uv does not keep current. */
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
  const frozen = sources.filter(({ source }) => {
    const editable = source.at('editable').value;
    return source.at('path').text ? editable !== true : editable === false;
  });
  return { all: [...[dir, ...paths].flatMap(read), ...members], frozen: frozen.map(({ name }) => name) };
}
