// Finds the line of a manifest that makes the installed server differ from the tree's, by what the server said.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Place, startOf } from '../../core/problem.ts';
import { type LocalPackage, requirementOf } from '../../plugin/packages.ts';
import type { Sources } from '../../plugin/sources.ts';
import { findMissingPackage } from '../../servers/errors/lacks.ts';
import type { ParsedError } from '../../servers/errors/parse.ts';
import type { SourceNode } from '../../source/node.ts';
import { isFile, readIfExists } from '../../util/files.ts';
import { escapeRegExp } from '../../util/secrets.ts';

export interface Blame {
  at: Place;
  /** Undefined where nothing in the manifest was found to explain it. */
  cause?: string;
  fix: string;
  /** The manifest leaves out a file of the tree's, which no release script would add. */
  isLeftOut?: boolean;
}

export interface Evidence {
  /** Where the tree was built. */
  local: LocalPackage;
  /** Where the package's files are installed, as the error spells it. */
  installed: string;
  error: ParsedError;
  sources: Sources;
  versions(dependency: string): { tree?: string; fresh?: string };
}

const firstPresent = (...nodes: SourceNode[]): SourceNode | undefined => nodes.find(({ value }) => value !== undefined);

/** `all` is of the package and then of its siblings. */
export function blame(all: Evidence[]): Blame {
  for (const explain of [unpackedFile, undeclaredModule, movedDependency, mainGuard]) {
    const found = all.map(explain).find(Boolean);
    if (found) return found;
  }
  const [{ local }] = all as [Evidence];
  const at = local.programs[0]?.[1].place ?? local.manifest.place;
  const listing = local.registry === 'npm' ? 'npm pack --dry-run' : 'uv build, then unzip -l on the wheel,';
  return { at, fix: `look for a file or a package that it needs and does not ship; ${listing} shows the files` };
}

/** npm installs a program as a link, whose path is not that of the file. */
function mainGuard({ local, error }: Evidence): Blame | undefined {
  const entry = local.programs[0]?.[1];
  const source = local.registry === 'npm' && entry?.text ? readIfExists(join(local.dir, entry.text)) : undefined;
  const compares = (line: string) => line.includes('process.argv[1]') && !line.includes('realpath');
  if (!entry || error.message.trim() !== '' || !source?.includes('import.meta') || !source.split('\n').some(compares))
    return undefined;
  return {
    at: entry.place,
    cause: 'it runs only if process.argv[1] is its own path, and npm starts it through a link',
    fix: 'compare with fs.realpathSync(process.argv[1])',
  };
}

/** The file that was not found, by its path in the package, if the tree has it. */
function missingFile({ local, installed, error }: Evidence): string | undefined {
  const lines = error.said.filter((line) => /Cannot find|ENOENT|No such file|No module named/.test(line)).join('\n');
  const inPackage = escapeRegExp(`${installed}/`);
  const path = new RegExp(`['"]${inPackage}([^'"]+)['"]`).exec(lines)?.[1];
  const module = /No module named '([\w.]+)'/.exec(lines)?.[1]?.replaceAll('.', '/');
  // `require` names the file as it was written, and then the file that asked for it.
  const [, written, asker] =
    new RegExp(`Cannot find module '(\\.[^']*)'\\nRequire stack:\\n- ${inPackage}(.*)`).exec(error.message) ?? [];
  const named = path ?? module ?? (written && posix.join(posix.dirname(asker ?? ''), written));
  if (!named) return undefined;
  const spellings = ['', '.js', '.json', '.py'].flatMap((ending) => [named + ending, `src/${named}${ending}`]);
  return spellings.find((each) => existsSync(join(local.dir, each)));
}

function unpackedFile(evidence: Evidence): Blame | undefined {
  const { local } = evidence;
  const file = missingFile(evidence);
  if (file === undefined) return undefined;
  const { manifest, dir, registry } = local;
  const tool = manifest.at('tool');
  const setting =
    registry === 'npm'
      ? firstPresent(manifest.at('files'))
      : firstPresent(
          tool.at('hatch', 'build', 'targets', 'wheel'),
          tool.at('hatch', 'build'),
          tool.at('setuptools'),
          tool.at('poetry'),
          manifest.at('build-system'),
        );
  const ignoreFile =
    registry === 'npm' ? ['.npmignore', '.gitignore'].map((name) => join(dir, name)).find(isFile) : undefined;
  const at = setting?.place ?? startOf(ignoreFile ?? manifest.file);
  const fix =
    registry === 'npm'
      ? `add ${file} to files in package.json`
      : `make the build include ${file} in the sdist and the wheel`;
  return { at, cause: `${file} is not in the package`, fix, isLeftOut: true };
}

function undeclaredModule({ local: { manifest, registry, dependencies }, error }: Evidence): Blame | undefined {
  const name = findMissingPackage(error.message);
  // Python names a submodule only if it found the package itself.
  if (error.message.includes(`No module named '${name}.`)) return undefined;
  if (!name || dependencies.includes(registry === 'npm' ? name : requirementOf(name))) return undefined;
  const groups = [manifest.at('dependency-groups'), manifest.at('project', 'optional-dependencies')];
  const forDevelopment =
    registry === 'npm'
      ? firstPresent(manifest.at('devDependencies', name))
      : groups
          .flatMap((group) => group.textsBelow)
          .find(({ text = '' }) => requirementOf(text) === requirementOf(name));
  if (forDevelopment)
    return {
      at: forDevelopment.place,
      cause: `${name} is only a development or optional dependency`,
      fix: `move ${name} to dependencies`,
    };
  const list = registry === 'npm' ? manifest.at('dependencies') : manifest.at('project', 'dependencies');
  return { at: list.place, cause: `${name} is not among its dependencies`, fix: `add ${name} to dependencies` };
}

/** Of the dependencies that users get in another version than the tree has, the one that the error comes from. */
function movedDependency({ local: { manifest, registry }, error, sources, versions }: Evidence): Blame | undefined {
  const declared: [string, SourceNode][] =
    registry === 'npm'
      ? manifest.at('dependencies').entries
      : manifest.at('project', 'dependencies').items.map((node) => [requirementOf(node.text ?? ''), node]);
  const moved = declared
    .map(([name, node]) => ({ name, node, ...versions(name) }))
    .filter(({ tree, fresh }) => tree && fresh && tree !== fresh);
  const words = (error.message.match(/(?<![\w$])[\w$]{2,}(?=[.']| is not a)/g) ?? []).slice(0, 10).map(escapeRegExp);
  const isCause = (name: string) => {
    const own = escapeRegExp(name).replace(/\\?-/g, '[-_]');
    // A stack also names the packages that it only passed through, so only its innermost frame counts.
    const isNamed = new RegExp(`[/'"]${own}[/.'"]`, 'i').test(`${error.message}\n${error.frames[0]?.file}`);
    const isImported = (word: string) =>
      sources.matches(new RegExp(`\\b${word}\\b[^;\\n]{0,200}(from |require\\()['"]${own}['"/]`));
    return isNamed || words.some(isImported);
  };
  const majorOf = (version = '') => /^(0\.)*\d+/.exec(version)?.[0];
  const causes = moved.filter(({ name }) => isCause(name));
  const culprit = causes.find(({ tree, fresh }) => majorOf(tree) !== majorOf(fresh)) ?? causes[0];
  if (!culprit) return undefined;
  const { name, node, tree, fresh } = culprit;
  return {
    at: node.place,
    cause: `users get ${name} ${fresh}, but the repository has ${tree}`,
    fix: `narrow the range of ${name} to the versions that work, or make the code work with ${fresh}; users never see your lock file`,
  };
}
