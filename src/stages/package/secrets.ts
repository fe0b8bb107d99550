// npm obeys .gitignore only where there is no .npmignore, and `files` overrides both, so a key is easily published.
import { existsSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Problem, startOf } from '../../core/problem.ts';
import type { LocalPackage } from '../../plugin/packages.ts';
import { secretEnvFiles } from '../../system/env-files.ts';
import { ignoredByGit } from '../../system/git.ts';
import { runProgram } from '../../system/run-program.ts';
import type { PackedInstall } from '../../toolchain/language.ts';
import { TAR } from '../../toolchain/programs.ts';
import { isFile, isInside, readIfExists, relativePath } from '../../util/files.ts';
import { listSome } from '../../util/text.ts';
import { TOKEN_SHAPES } from '../../util/token-shapes.ts';

/** Files that exist to hold a key. A certificate may have such a name too, so the content decides. */
const KEY_FILE =
  /\.(pem|key)$|^id_[a-z\d]+$|(credentials?|secrets?|tokens?|service.?account)[\w.-]{0,200}\.json$|_token$/i;
const HOLDS_KEY = /"(client_secret|refresh_token|access_token|token)"\s*:\s*"[^"]{16}/;

/** `local` is in the user's folder, below `root`. Takes the files out of the install, since made-up calls go there. */
export async function publishedSecrets(
  local: LocalPackage,
  root: string,
  { files, archive }: PackedInstall['packed'][number],
): Promise<Problem[]> {
  const packed = await namesIn(archive);
  const installedAs = (name: string) => [name, name.replace(/^src\//, '')].map((each) => join(files, each));
  const envFiles = [...secretEnvFiles(root).keys()]
    .filter((file) => isInside(local.dir, file))
    .map((file) => relativePath(local.dir, file))
    .filter((name) => packed.includes(name) || installedAs(name).some(existsSync));
  const keyFiles = packed.map((name) => join(local.dir, name)).filter(holdsKey);
  const ignored = Array.from(ignoredByGit(local.dir, keyFiles), (file) => relativePath(local.dir, file));
  const names = [...new Set([...envFiles, ...ignored])].sort();
  if (names.length === 0) return [];

  for (const file of names.flatMap(installedAs)) rmSync(file, { force: true });
  const list = local.manifest.at('files');
  const npmignore = join(local.dir, '.npmignore');
  const isByIgnoreFile = local.registry === 'npm' && list.value === undefined && isFile(npmignore);
  const npmFix = isByIgnoreFile
    ? `add ${names[0]} to .npmignore, which npm reads in place of .gitignore`
    : `list only what users need under files in package.json, or add "!${names[0]}" to it`;
  return [
    {
      rule: 'package.secret',
      at: isByIgnoreFile ? startOf(npmignore) : list.place,
      message: `publishing ${local.name} from this folder would publish ${listSome(names)}, with the keys in it`,
      fix: local.registry === 'npm' ? npmFix : `exclude ${names[0]} from the sdist and the wheel`,
    },
  ];
}

function holdsKey(file: string): boolean {
  const text = KEY_FILE.test(basename(file)) ? (readIfExists(file) ?? '') : '';
  return HOLDS_KEY.test(text) || TOKEN_SHAPES.some(([, shape]) => shape.test(text));
}

/** By their paths in the package, without the one folder that holds them all. */
async function namesIn(archive: string | undefined): Promise<string[]> {
  if (archive === undefined) return [];
  const { output } = await runProgram({ command: TAR, args: ['-tzf', archive], timeoutMs: 60_000, capture: 'stdout' });
  return output.split(/\r?\n/).map((name) => name.slice(name.indexOf('/') + 1));
}
