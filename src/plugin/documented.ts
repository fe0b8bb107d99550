// How a repository tells its users to start its server: in client configurations, server.json, .env.example and Dockerfile.

import { basename, dirname, join } from 'node:path';
import { parseEnv } from 'node:util';
import { namesIn } from '../source/read.ts';
import { readIfExists, relativePath } from '../util/files.ts';
import { isObject, type JsonObject, listOf, scalarText, tryJson } from '../util/json.ts';
import { libraries } from '../util/on-demand.ts';
import { escapeRegExp } from '../util/secrets.ts';

const MOST_PAGES = 60;
const SCRIPT = /\.([cm]?[jt]s|py)$/;
const CODE_BLOCK = /^[ \t]*```[^\n`]{0,80}\n([\s\S]{0,20000}?)```/gm;
/** The words that choose a transport, and the subcommands that usually start a server. */
const STDIO_FLAG = /^(--stdio|--?(t|transport|mode)=stdio|stdio)$/;
const SUBCOMMAND = /^(mcp|serve|server|start|run|mcp-server)$/;
const OTHER_TRANSPORT = /(^|[=-])(sse|http|streamable-?http|port)$/i;

export interface DocumentedStart {
  args: string[];
  /** With the example's values, which may be empty. */
  env: Record<string, string>;
  /** Its arguments add to or replace those of the image. */
  isImage?: boolean;
}

/** The ways to start the program that goes by one of `names`, the most telling first. `files` are those below `dir`. */
export function documentedStarts(dir: string, files: readonly string[], names: string[]): DocumentedStart[] {
  const starts = [
    ...inRegistryEntry(dir),
    ...pagesOf(dir, files).flatMap((page) => inPage(page, names)),
    ...inDockerfile(dir),
  ];
  return starts.filter(({ args }) => !args.some((word) => OTHER_TRANSPORT.test(word)));
}

/** Those of a start's arguments that make it speak stdio. They hold nobody's data. */
export function stdioWords({ args }: DocumentedStart): string[] {
  const afterSubcommands = args.findIndex((word) => !SUBCOMMAND.test(word));
  const subcommands = afterSubcommands < 0 ? args : args.slice(0, afterSubcommands);
  const at = args.findIndex((word) => STDIO_FLAG.test(word));
  if (at < 0) return subcommands;
  const isValue = args[at] === 'stdio' && /^--?(t|transport|mode)$/.test(args[at - 1] ?? '');
  return [...subcommands, ...args.slice(isValue ? at - 1 : at, at + 1)];
}

/** Those with which the program itself is started, or where only an image is documented, the image's. */
export function usualStdioWords(starts: DocumentedStart[]): string[] {
  const direct = starts.find(({ isImage }) => !isImage);
  return (direct ? [direct] : starts).map(stdioWords).find(({ length }) => length > 0) ?? [];
}

/** The name in a path, an image or a package with its version: `shop` in `acme/shop:1`. */
export function programIn(word: string): string {
  const [name = ''] = (word.split(/[\\/]/).at(-1) ?? '').split(/[@:=[]/, 1);
  return name.replace(/\.exe$/, '');
}

export function exampleVariables(dir: string): Record<string, string> {
  const name = namesIn(dir).find((each) => /^\.?env\.(example|sample|template)$/.test(each));
  return name ? (parseEnv(readIfExists(join(dir, name)) ?? '') as Record<string, string>) : {};
}

function pagesOf(dir: string, files: readonly string[]): string[] {
  const isReadme = (file: string) => dirname(file) === dir && /^readme(\.md)?$/i.test(basename(file));
  const docs = files.filter((file) => file.endsWith('.md') && /^docs?\//.test(relativePath(dir, file)));
  return [...files.filter(isReadme), ...docs].slice(0, MOST_PAGES);
}

function inPage(page: string, names: string[]): DocumentedStart[] {
  const blocks = Array.from((readIfExists(page) ?? '').matchAll(CODE_BLOCK), ([, text = '']) => text);
  // Examples have comments, and often only the inner part of the file.
  const values = blocks
    .filter((text) => text.includes('"command"'))
    .map((text): unknown => libraries.jsonc().parse(text.trimStart().startsWith('{') ? text : `{${text}}`));
  return values.flatMap((value) => serversIn(value, 5)).flatMap((server) => startOf(server, names) ?? []);
}

function serversIn(value: unknown, depth: number): JsonObject[] {
  if (!isObject(value) || depth === 0) return [];
  return typeof value.command === 'string'
    ? [value]
    : Object.values(value).flatMap((inner) => serversIn(inner, depth - 1));
}

/** What follows the program's name, whether it is run by itself, by a launcher or as an image. */
function startOf({ command, args, env }: JsonObject, names: string[]): DocumentedStart | undefined {
  const words = [command, ...listOf(args)].map(scalarText);
  const at = words.findLastIndex(
    (word, index) =>
      (names.includes(programIn(word)) || SCRIPT.test(word)) &&
      !/^--(directory|name|from)$/.test(words[index - 1] ?? ''),
  );
  if (at < 0) return undefined;
  const pairs = Object.entries(isObject(env) ? env : {}).map(([name, value]) => [name, scalarText(value)]);
  return {
    args: words.slice(at + 1),
    env: Object.fromEntries(pairs),
    isImage: /^(docker|podman)$/.test(words[0] ?? ''),
  };
}

function inRegistryEntry(dir: string): DocumentedStart[] {
  const entry = tryJson(readIfExists(join(dir, 'server.json')) ?? '');
  const packages = listOf(isObject(entry) && entry.packages).filter(isObject);
  return packages
    .filter(({ transport }) => !isObject(transport) || transport.type === 'stdio')
    .map(({ registryType, packageArguments, environmentVariables }) => {
      const needed = listOf(environmentVariables)
        .filter(isObject)
        .filter(({ isRequired }) => isRequired);
      return {
        isImage: registryType === 'oci',
        args: listOf(packageArguments).filter(isObject).flatMap(wordsOf),
        env: Object.fromEntries(needed.map(({ name, default: value }) => [scalarText(name), scalarText(value ?? '')])),
      };
    });
}

function wordsOf({ type, name, value, default: fallback }: JsonObject): string[] {
  const given = value ?? fallback;
  if (typeof given !== 'string') return [];
  return type === 'named' ? [scalarText(name), given] : [given];
}

function inDockerfile(dir: string): DocumentedStart[] {
  const text = readIfExists(join(dir, 'Dockerfile')) ?? '';
  const last = (keyword: string) =>
    listOf(tryJson([...text.matchAll(new RegExp(`^${keyword}[ \\t]+(.*)`, 'gm'))].at(-1)?.[1] ?? '')).map(scalarText);
  const words = [...last('ENTRYPOINT'), ...last('CMD')];
  const program = Math.max(
    0,
    words.findIndex((word, index) => SCRIPT.test(word) || words[index - 1] === '-m'),
  );
  const args = words.slice(program + 1);
  return args.length > 0 ? [{ args, env: {}, isImage: true }] : [];
}

export const readReadme = (plugin: { dir: string }): string => readIfExists(join(plugin.dir, 'README.md')) ?? '';

/** Whether a plugin's README tells its users to install a package. */
export function tellsToInstall(module: string, plugin: { dir: string }): boolean {
  const [top = ''] = module.split('.');
  const name = escapeRegExp(top).replace(/_/g, '[-_]');
  return new RegExp(`\\binstall\\b.{0,200}(${name}|requirements)`, 'i').test(readReadme(plugin));
}
