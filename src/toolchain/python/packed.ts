// Builds a wheel from the sdist, and installs it as `uvx` would: alone, and with no lock file.
import { basename, join, resolve } from 'node:path';
import { asFault, type Fault } from '../../core/fault.ts';
import { isPackage, type LocalPackage, readPackage, requirementOf } from '../../plugin/packages.ts';
import { releaseScripts } from '../../plugin/release-scripts.ts';
import { namesIn } from '../../source/read.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { isDirectory } from '../../util/files.ts';
import { emptyFolder, openInstallFolder } from '../copy/install-folder.ts';
import { type Context, NotInstalled, noSuchVersion, type PackedInstall } from '../language.ts';
import { pythonOf, syncedEnvironmentOf, venvBin } from './project.ts';
import { findUv, runUv } from './uv.ts';
import { membersAround } from './uv-run.ts';

/** These write nothing among the sources, unless a hook or a script tells them to. */
const TIDY_BACKEND = /^(uv_build|hatchling|flit_core|poetry\.core)\b/;
/** Python compiles a file again if its size or time has changed, and each install dates the package's own anew. */
const BYTECODE = '.bytecode';

export function onlyReads(local: LocalPackage, { top, toolchain }: Context): boolean {
  const isTidy = ({ manifest }: LocalPackage) =>
    TIDY_BACKEND.test(manifest.at('build-system', 'build-backend').text ?? '') &&
    !JSON.stringify(manifest.at('tool', 'hatch').value ?? '').includes('"hooks"') &&
    manifest.at('tool', 'poetry', 'build').value === undefined;
  return toolchain.copies.isWritable(local.dir) && [local, ...siblingsOf(local, top)].every(isTidy);
}

export async function installPacked(local: LocalPackage, extras: string, context: Context): Promise<PackedInstall> {
  const { top, toolchain } = context;
  // A build leaves its notes among the sources.
  toolchain.copies.requireWritable(local.dir);
  const uv = await findUv(toolchain, local.dir);
  const tree = syncedEnvironmentOf(local.dir);
  const python = tree ? ['--python', pythonOf(tree)] : [];
  // These tools make the wheel that users get straight from the tree, whatever the sdist lacks.
  const direct = /\b(hatch|poetry) (build|publish)|\bbuild\b.{0,40} --wheel/.test(releaseScripts(local.dir, top))
    ? ['--wheel']
    : [];
  const wheels: string[] = [];
  const archives: (string | undefined)[] = [];
  const all = [local, ...siblingsOf(local, top)];
  for (const each of all) {
    const { path } = scratchDir();
    const command = [uv, 'build', '--no-sources', ...direct, ...python, '--out-dir', path, '.'];
    await toolchain
      .runInProject({ rule: 'server.build', command, shown: 'uv build', cwd: each.dir })
      .catch((error: unknown) => Promise.reject(whyNotBuilt(asFault(error), each)));
    wheels.push(join(path, namesIn(path).find((name) => name.endsWith('.whl')) ?? ''));
    archives.push(namesIn(path).flatMap((name) => (name.endsWith('.tar.gz') ? join(path, name) : []))[0]);
  }

  // uv links the packages from its cache in no time, but compiling them is slow. So only their bytecode is kept.
  const { dir, release } = openInstallFolder(local, toolchain);
  emptyFolder(dir, BYTECODE);
  const step = { cwd: dir, env: { VIRTUAL_ENV: dir, UV_HTTP_RETRIES: '0' } };
  const run = (shown: string, ...args: string[]) => runUv(args, { ...step, shown }, toolchain, local.dir);
  await run('uv venv', 'venv', '--no-project', '--allow-existing', ...python, '.');
  const install = (shown: string, ...words: string[]) =>
    run(`uv pip install ${shown}`, 'pip', 'install', ...words).catch((error: unknown) =>
      Promise.reject(whyNotInstalled(asFault(error), local)),
    );
  // The wheels hold the user's files, which must stay out of the cache. Only their dependencies go through it.
  await install(`--no-deps ${local.name}`, '--no-cache', '--no-deps', ...wheels);
  const requirements = wheels.map((wheel, index) => {
    const [name, version] = basename(wheel).split('-');
    return `${name}${index === 0 ? extras : ''}==${version}`;
  });
  await install(`${local.name}`, ...requirements);
  return {
    dir,
    release,
    bin: venvBin(dir),
    packed: all.map((each, index) => ({ local: each, files: packagesIn(dir), archive: archives[index] })),
    path: [venvBin(dir)],
    env: { PYTHONDONTWRITEBYTECODE: '', PYTHONPYCACHEPREFIX: join(dir, BYTECODE) },
    versionOf: (name) => versionIn(dir, name),
  };
}

/** Those of its dependencies that it takes from its workspace or by path, and theirs. */
function siblingsOf(local: LocalPackage, top: string): LocalPackage[] {
  const members = membersAround(local.dir, top);
  const found = new Map([[local.dir, local]]);
  // A map's loop also visits what is added on the way.
  for (const { dir, manifest, dependencies } of found.values()) {
    const paths = manifest.at('tool', 'uv', 'sources').members.flatMap((source) => source.at('path').text ?? []);
    const beside = paths.flatMap((path) => readPackage(resolve(dir, path, 'pyproject.toml')) ?? []);
    const needed = [...members, ...beside].filter((each) =>
      dependencies.some((name) => isPackage(each, { registry: 'pypi', name })),
    );
    for (const each of needed) if (!found.has(each.dir)) found.set(each.dir, each);
  }
  return [...found.values()].slice(1);
}

function packagesIn(venv: string): string {
  const [python = ''] = namesIn(join(venv, 'lib')).filter((name) => /^(python|pypy)/.test(name));
  return [join(venv, 'lib', python, 'site-packages')].find(isDirectory) ?? join(venv, 'Lib/site-packages');
}

export function versionIn(venv: string, name: string): string | undefined {
  const infos = namesIn(packagesIn(venv)).map((folder) => /^([^-]+)-(.+)\.dist-info$/.exec(folder));
  return infos.find((info) => info && requirementOf(info[1] ?? '') === requirementOf(name))?.[2];
}

/** The tree's own install has built it, so a file that is missing now is one that the sdist left out. */
function whyNotBuilt(fault: Fault, { manifest }: LocalPackage): Fault {
  const { message, detail = '' } = fault;
  const lacksFile = /FileNotFoundError|does not exist|not found: /.test(detail) && /\/sdists-v\d+\//.test(detail);
  if (!lacksFile) return new NotInstalled(message, '', detail);
  const fix = 'include in the sdist every file that the build reads';
  return new NotInstalled('no wheel can be built from its sdist', fix, detail, manifest.at('build-system').place);
}

/** A dependency that is not found at all may be in a private index. A range that fits none of its versions is a mistake. */
function whyNotInstalled({ message, detail = '' }: Fault, { manifest }: LocalPackage): Fault {
  const reason = (/Because .*/.exec(detail.replace(/\s+/g, ' ')) ?? /^error: .*/m.exec(detail))?.[0];
  const name = /^Because (?:there is no version of|only(?: the following versions of)?) ([\w.-]+)/.exec(
    reason ?? '',
  )?.[1];
  const dependencies = manifest.at('project', 'dependencies').items;
  const range = name && dependencies.find(({ text = '' }) => requirementOf(text) === requirementOf(name));
  if (range) return noSuchVersion(`${range.text}`, detail, range.place);
  return new NotInstalled(reason ? `${message}: ${reason}` : message, '', detail);
}
