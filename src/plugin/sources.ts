// Finds the line of a plugin's own sources that a stack or a function's name points at.

import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Place } from '../core/problem.ts';
import { isInside, readIfExists, relativePath, upFrom } from '../util/files.ts';
import { memoised } from '../util/memo.ts';
import { escapeRegExp } from '../util/secrets.ts';
import { tellsToInstall } from './documented.ts';
import { ownPackage } from './own-packages.ts';
import { packagesAbove } from './packages.ts';
import type { Plugin } from './plugin.ts';
import { FileTree } from './tree.ts';

const SOURCE = /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|cs|sh)$/;
const NOT_THE_SERVER =
  /(^|\/)(node_modules|tests?|__tests__|e2e|evals|examples?|docs|scripts|benchmarks?)\/|[._](test|spec|d)\.\w+$|(^|\/)(test_|conftest)/;
const MOST_BYTES = 1024 * 1024;
const MOST_FILES = 5000;

export class Sources {
  readonly #plugin: Plugin;

  constructor(plugin: Plugin) {
    this.#plugin = plugin;
  }

  get texts(): string[] {
    return [...this.#read().values()];
  }

  has(text: string): boolean {
    return this.texts.some((source) => source.includes(text));
  }

  matches(pattern: RegExp): boolean {
    return this.texts.some((source) => pattern.test(source));
  }

  /** Whether the plugin is meant to work without a package, or tells its users to install it. */
  isOptionalPackage(name: string): boolean {
    const manifests = packagesAbove(this.#plugin.dir, this.#plugin.dir).map(({ manifest }) => manifest);
    const isDeclared = manifests.some((manifest) =>
      ['optionalDependencies', 'peerDependencies'].some((field) => manifest.at(field, name).value !== undefined),
    );
    const guardedImport = new RegExp(
      `(import|from) ${escapeRegExp(name)}\\b[^]{0,300}except \\(?(Import|ModuleNotFound)Error`,
    );
    const loads = `(import|require)\\(['"]${escapeRegExp(name)}['"]\\)`;
    const caughtImport = new RegExp(`try ?\\{[^;]{0,80}${loads}[^;]{0,40};?\\s*\\} ?catch|${loads}\\.catch`);
    return (
      isDeclared || this.matches(guardedImport) || this.matches(caughtImport) || tellsToInstall(name, this.#plugin)
    );
  }

  /** The innermost frame of an error that is the plugin's own. */
  locate({ frames, message }: { frames: { file: string; line: number }[]; message: string }): Place | undefined {
    const own = findCode(this.#plugin).files.filter((file) => SOURCE.test(file) && !file.includes('node_modules'));
    for (const frame of frames) {
      const isUrl = frame.file.startsWith('file:');
      const file = own.find((each) => frame.file.endsWith(isUrl ? pathToFileURL(each).pathname : each));
      if (file) return { file, line: frame.line, column: 1 };
    }
    return this.#importIn(message);
  }

  /** The first mistake that a compiler names in the plugin's own files. Its paths start at `cwd`, or at a folder above. */
  inCompilerOutput(output: string, cwd: string): Place | undefined {
    const { files, root } = this.#plugin;
    const errors = output.replace(/^warning.*\n.*/gm, '');
    for (const [, path = '', line, column] of errors.matchAll(/(?:^|--> )([^\s:]{1,300}\.(?:go|rs)):(\d+):(\d+)/gm)) {
      const file = upFrom(cwd, root)
        .map((dir) => resolve(dir, path))
        .find((each) => files.includes(each));
      if (file) return { file, line: Number(line), column: Number(column) };
    }
    return undefined;
  }

  /** Node.js names the file whose import failed, and not the line. */
  #importIn(message: string): Place | undefined {
    const [, said = '', importer] = /^(.*) imported from (.*)$/m.exec(message) ?? [];
    const file = findCode(this.#plugin).files.find((each) => each === importer);
    if (!file) return undefined;
    const isNamed = (line: string) => {
      const specifier = /(?:from|import)[ (]+['"]([^'"]+)/.exec(line)?.[1];
      return specifier !== undefined && said.includes(specifier.startsWith('.') ? basename(specifier) : specifier);
    };
    return { file, line: Math.max((readIfExists(file) ?? '').split('\n').findIndex(isNamed), 0) + 1, column: 1 };
  }

  /** Where a function of this name is handled, or else where the name stands in quotes. */
  ofName(name: string): Place | undefined {
    const own = escapeRegExp(name.slice(0, 200));
    const quoted = `["'\`]${own}["'\`]`;
    const patterns = [`def ${own}\\(`, `(case|===?) ${quoted}`, `([Tt]ool\\(|name\\s*[:=])\\s*${quoted}`, quoted];
    const files = [...this.#read()].filter(([, text]) => text.includes(name));
    for (const pattern of patterns.map((source) => new RegExp(source))) {
      for (const [file, text] of files) {
        const match = pattern.exec(text);
        const end = match && match.index + match[0].length;
        if (end) return { file, line: text.slice(0, end).split('\n').length, column: 1 };
      }
    }
    return undefined;
  }

  #read(): Map<string, string> {
    return readSources(findCode(this.#plugin));
  }
}

/** `dir` is the plugin's folder. */
export const isServerSource = (dir: string, file: string): boolean =>
  SOURCE.test(file) && !NOT_THE_SERVER.test(relativePath(dir, file));

/** The texts of those of the files that may be a server's code. */
export function readSourceFiles({ dir, files }: { dir: string; files: readonly string[] }): Map<string, string> {
  return new Map(
    files
      .filter((file) => isServerSource(dir, file))
      .slice(0, MOST_FILES)
      .filter((file) => (statSync(file, { throwIfNoEntry: false })?.size ?? 0) <= MOST_BYTES)
      .map((file) => [file, readIfExists(file) ?? '']),
  );
}

const readSources = memoised(readSourceFiles);

/** A manifest in a folder of its own, such as .mcp/server.json, starts the package above it. The code is then that package's. */
const findCode = memoised((plugin: Plugin): Pick<Plugin, 'dir' | 'files'> => {
  const packages = plugin.servers.map(({ launch }) =>
    launch.kind === 'package' ? ownPackage(launch, plugin) : undefined,
  );
  const above = packages.find((each) => each && !isInside(plugin.dir, each.dir));
  const hasOwnCode = plugin.files.some((file) => isServerSource(plugin.dir, file));
  return above && !hasOwnCode ? new FileTree(above.dir) : plugin;
});
