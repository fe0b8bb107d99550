// Which of a plugin's running servers reach their users as a package, and which as a host's copy of the files.
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import type { Format } from '../../core/report.ts';
import { isCopiedFromGit } from '../../plugin/entry.ts';
import { ownPackage, topOf } from '../../plugin/own-packages.ts';
import { type LocalPackage, mainProgram, packagesAbove } from '../../plugin/packages.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { programName, type ServerSpec } from '../../plugin/server.ts';
import { takesValue } from '../../toolchain/python/uv-run.ts';
import { isInside } from '../../util/files.ts';

export interface Published {
  /** In the user's own folder. */
  local: LocalPackage;
  /** The command that starts the server once it is installed. */
  program: string;
  /** The server's own arguments, without the words that lead to it. */
  args: string[];
  extras: string;
}

const isPrivate = ({ manifest }: LocalPackage): boolean =>
  manifest.at('private').value === true ||
  manifest.at('project', 'classifiers').texts.some((classifier) => classifier.startsWith('Private ::'));

const hasVersion = ({ version, manifest }: LocalPackage): boolean =>
  version !== undefined || manifest.at('project', 'dynamic').texts.includes('version');

const canBePublished = (local: LocalPackage): boolean =>
  local.name !== undefined && hasVersion(local) && !isPrivate(local);

export function publishedAs({ launch }: ServerSpec, plugin: Plugin): Published | undefined {
  if (launch.kind === 'package') {
    const local = ownPackage(launch, plugin);
    const program = launch.program ?? (local && mainProgram(local)?.[0]);
    const isItsProgram = local?.programs.some(([name]) => name === program);
    return local && program && isItsProgram && canBePublished(local)
      ? { local, program, args: launch.args, extras: launch.extras ?? '' }
      : undefined;
  }
  if (launch.kind !== 'command') return undefined;
  // A command that runs a package's own program from the tree.
  const words = [launch.command, ...launch.args];
  for (const [index, word] of words.entries()) {
    const path = resolve(launch.cwd, word);
    const dir = word === basename(word) ? launch.cwd : dirname(path);
    if (
      !isInside(topOf(plugin), dir) ||
      dir.includes('node_modules') ||
      (programName(launch.command) === 'uv' && takesValue(words[index - 1] ?? ''))
    )
      continue;
    for (const local of packagesAbove(dir, topOf(plugin)).filter(canBePublished)) {
      const [program] =
        local.programs.find(([name, entry]) =>
          local.registry === 'npm' ? resolve(local.dir, entry.text ?? '') === path : name === word,
        ) ?? [];
      const extras = words.filter((_, at) => words[at - 1] === '--extra');
      if (program)
        return { local, program, args: words.slice(index + 1), extras: extras.length > 0 ? `[${extras.join()}]` : '' };
    }
  }
  return undefined;
}

/** The hosts that start this server from their own copy of the plugin's files, with how each declares it. */
export function copiedByHosts(spec: ServerSpec, { parts, dir, root }: Plugin): { host: Format; spec: ServerSpec }[] {
  if (spec.program) return [];
  const isOfRepository = (declared: ServerSpec) =>
    wordsOf(declared).some((path) => isAbsolute(path) && (isInside(dir, path) || isInside(root, path)));
  // What plugin-gate.yaml says of a server takes the place of its declaration for the gate, and not for the host.
  const isThis = (declared: ServerSpec) => declared === spec || (spec.chosen && declared.id === spec.id);
  return parts
    .filter(({ format }) => isCopiedFromGit(format, dir))
    .flatMap(({ format, servers = [] }) =>
      servers.filter((each) => isThis(each) && isOfRepository(each)).map((each) => ({ host: format, spec: each })),
    );
}

/** Whether `spec` is the declared command, with at most more arguments and other variables. */
export function runsTheSame(spec: ServerSpec, declared: ServerSpec): boolean {
  const words = wordsOf(spec);
  return wordsOf(declared).every((word, index) => word === words[index] || word.includes('${'));
}

/** A command line, with its paths made whole. */
function wordsOf({ launch }: ServerSpec): string[] {
  if (launch.kind !== 'command') return [];
  return [launch.command, ...launch.args].map((word) =>
    /[\\/.]/.test(word) ? resolve(launch.cwd, word.replace(/^--?[\w-]+=/, '')) : word,
  );
}
