// The gate installs a project itself and has `uv run` skip its own install, so it must honour what that would have done.
import { isPackage, type LocalPackage, packagesAbove, packagesAmong } from '../../plugin/packages.ts';
import { FileTree } from '../../plugin/tree.ts';
import { globMatcher } from '../../system/glob.ts';
import { relativePath } from '../../util/files.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** The flags of `uv run` that decide what the project's environment holds. `--with` is laid over it by uv. */
const FOR_INSTALL = words(`
  --extra --all-extras --no-extra --dev --only-dev --group --no-group --no-default-groups --only-group --all-groups
  --package --all-packages --python --index --default-index --index-url --extra-index-url --find-links --no-index
  --index-strategy --prerelease --resolution --exclude-newer`);

/** Those of uv 0.12 that take a value, which is then not the command. */
const WITH_VALUE = words(`
  --extra --no-extra --group --no-group --only-group --no-editable-package --env-file --with --with-editable
  --with-requirements --package --python-platform --index --default-index --index-url --extra-index-url --find-links
  --index-strategy --keyring-provider --upgrade-package --upgrade-group --resolution --prerelease --prerelease-package
  --fork-strategy --exclude-newer --exclude-newer-package --no-sources-package --reinstall-package --link-mode
  --config-setting --config-settings-package --no-build-isolation-package --no-build-package --no-binary-package
  --cache-dir --refresh-package --python --color --allow-insecure-host --directory --project --config-file`);

const LONG_NAMES: Record<string, string> = {
  '-w': '--with',
  '-i': '--index-url',
  '-f': '--find-links',
  '-P': '--upgrade-package',
  '-C': '--config-setting',
  '-p': '--python',
};

/** Whether the word after this flag of `uv run` is its value, and so not the command. */
export const takesValue = (flag: string): boolean => WITH_VALUE.includes(LONG_NAMES[flag] ?? flag);

/** Of uv's arguments, the flags to install with, each as one word such as `--extra=mcp`. */
export function installFlagsOf(args: readonly string[]): string[] {
  const rest = [...args];
  const flags: string[] = [];
  let isRun = false;
  for (let word = rest.shift(); word !== undefined && word !== '--'; word = rest.shift()) {
    if (!word.startsWith('-')) {
      // The flags after the command are the server's.
      if (isRun || word !== 'run') break;
      isRun = true;
      continue;
    }
    const [written = '', joined] = word.split(/=(.*)/s, 2);
    const name = LONG_NAMES[written] ?? written;
    const value = joined ?? (takesValue(name) ? rest.shift() : undefined);
    // A variable gets its value only when the server starts.
    if (FOR_INSTALL.includes(name) && !value?.includes('${'))
      flags.push(value === undefined ? name : `${name}=${value}`);
  }
  return isRun ? flags : [];
}

/** The folder of the workspace's member that `--package` names, or of any member for `--all-packages`. */
export function projectChosenBy(flags: string[], dir: string, top: string): string | undefined {
  if (flags.includes('--all-packages')) return membersAround(dir, top)[0]?.dir;
  const name = flags.find((flag) => flag.startsWith('--package='))?.slice('--package='.length);
  if (name === undefined) return undefined;
  return membersAround(dir, top).find((member) => isPackage(member, { registry: 'pypi', name }))?.dir;
}

/** The projects of the workspace that `dir` is in. */
export function membersAround(dir: string, top: string): LocalPackage[] {
  const root = packagesAbove(dir, top).find(({ manifest }) => manifest.at('tool', 'uv', 'workspace').value);
  if (!root) return [];
  const workspace = root.manifest.at('tool', 'uv', 'workspace');
  const matches = (field: string) => globMatcher(`the workspace of ${root.dir}`, workspace.at(field).texts);
  const isMember = matches('members');
  const isExcluded = matches('exclude');
  return packagesAmong(new FileTree(root.dir).named('pyproject.toml')).filter(({ dir: folder, name }) => {
    const path = relativePath(root.dir, folder);
    return name !== undefined && (path === '.' || (isMember(path) && !isExcluded(path)));
  });
}
