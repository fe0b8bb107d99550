import { join } from 'node:path';
import { givenOptions } from '../core/options.ts';
import type { Problem } from '../core/problem.ts';
import type { InputContext } from '../plugin/inputs/inputs.ts';
import { topOf } from '../plugin/own-packages.ts';
import { LOCK_FILES, PACKAGE_FILES, readPackage, unscoped } from '../plugin/packages.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { askGit } from '../system/git.ts';
import { isFile, upFrom } from '../util/files.ts';
import type { Checked } from './checked.ts';
import { findPlugins } from './find-plugins.ts';
import { withProblems } from './findings.ts';
import { missedLimits } from './own-limits.ts';
import { findUncommitted } from './uncommitted.ts';

const LOCKS = {
  npm: LOCK_FILES.npm,
  pypi: [...LOCK_FILES.pypi, 'poetry.lock'],
};
const TAG = /^(?:(.*?)(?<![-@/_])[-@/_]+)?v?(\d+\.\d.*)$/s;

/** Adds what only a release demands: a lock file, a tag that is the version, that tag's files and its own limits. */
type JudgeRelease = (one: Checked) => Checked;

/** Call it before any plugin's code runs and writes files. */
export async function openRelease(context: InputContext): Promise<JudgeRelease> {
  const { plugins, options, cwd } = context;
  const tags = options.tag === undefined ? findTags(plugins[0]?.root ?? cwd) : [options.tag];
  const uncommitted = await findUncommitted(context, tags[0]);
  const hasFlags = givenOptions(options, ({ setting }) => setting).length > 0;
  const names = ({ name }: Plugin, tag: string) => [name, unscoped(name)].includes(TAG.exec(tag)?.[1] ?? '');
  // A tag such as notes-v1.2.0 releases that plugin alone. Otherwise it is the version of each that has one.
  const named = plugins.filter((plugin) => tags.some((tag) => names(plugin, tag)));
  const versioned = plugins.filter(({ version }) => version !== undefined);
  const released = [named, versioned, plugins].find((some) => some.length > 0) ?? [];
  function problemsOf(one: Checked): Problem[] {
    const { plugin } = one;
    const problems = [...missingLocks(plugin), ...(hasFlags ? loosenedLimits(one, options.command) : [])];
    if (!released.includes(plugin)) return problems;
    const own = named.includes(plugin) ? tags.filter((tag) => names(plugin, tag)) : tags;
    // Without the right tag there is no commit to hold the files against.
    const problem = wrongTag(plugin, own) ?? uncommitted.get(plugin);
    return problem ? [...problems, problem] : problems;
  }
  return (one) => withProblems(one, problemsOf(one));
}

function loosenedLimits({ plugin, report }: Checked, command: string | undefined): Problem[] {
  const unflagged = findPlugins({ paths: [plugin.dir], cwd: plugin.root, options: { command } });
  const { settings } = unflagged.find(({ dir }) => dir === plugin.dir) ?? plugin;
  return missedLimits(report, settings).map((setting) => ({
    rule: 'release.loosened',
    at: plugin.at,
    message: `${plugin.name} does not meet its own ${setting}, which an option loosened`,
    fix: 'meet the limit, or change it in the file that sets it',
  }));
}

function findTags(root: string): string[] {
  const { GITHUB_REF = '', GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;
  if (GITHUB_REF.startsWith('refs/tags/')) return [GITHUB_REF.slice('refs/tags/'.length)];
  if (GITHUB_REF_TYPE === 'tag' && GITHUB_REF_NAME) return [GITHUB_REF_NAME];
  return askGit(root, 'tag', '--points-at', 'HEAD').split('\n').filter(Boolean);
}

function wrongTag({ name, version, parts, at }: Plugin, tags: string[]): Problem | undefined {
  const place = parts.find((part) => part.version)?.manifest?.at('version').place ?? at;
  const problem = (message: string, fix: string): Problem => ({ rule: 'release.tag', at: place, message, fix });
  if (version === undefined)
    return problem(`${name} has no version for a tag to match`, 'add a version to its manifest');
  if (tags.some((tag) => TAG.exec(tag)?.[2] === version || tag.replace(/^v/, '') === version)) return undefined;
  const found = tags.length === 0 ? 'this commit has no tag, and' : `the tag is ${tags.join(', ')}, but`;
  return problem(`${found} the version is ${version}`, `tag the commit v${version}, or correct the version`);
}

/** The oz0 format has this check at all times. */
function missingLocks(plugin: Plugin): Problem[] {
  const { dir, format, servers } = plugin;
  if (format === 'oz0' || servers.every(({ launch }) => launch.kind === 'remote')) return [];
  const folders = upFrom(dir, topOf(plugin));
  const packages = PACKAGE_FILES.map((name) => join(dir, name))
    .filter(isFile)
    .flatMap((file) => readPackage(file) ?? []);
  return packages
    .filter(
      ({ registry, dependencies }) =>
        dependencies.length > 0 &&
        !folders.some((folder) => LOCKS[registry].some((lock) => isFile(join(folder, lock)))),
    )
    .map(({ registry, manifest }) => ({
      rule: 'lock.missing',
      at: manifest.place,
      message: 'this package has dependencies and no lock file, so nobody can install what was tested',
      fix: `run ${registry === 'npm' ? 'npm install --package-lock-only' : 'uv lock'}, and commit ${LOCKS[registry][0]}`,
    }));
}
