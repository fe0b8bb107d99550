// How a repository says that its server is started on HTTP: in server.json, or in its README.
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { PLACEHOLDER } from '../system/placeholders.ts';
import { escapeRegExp } from '../util/secrets.ts';
import { readReadme } from './documented.ts';
import { readHttpPackages } from './formats/server-json/launch.ts';
import { ownPackage } from './own-packages.ts';
import { unscoped } from './packages.ts';
import type { Plugin } from './plugin.ts';
import type { ServerSpec } from './server.ts';
import { Sources } from './sources.ts';

const HTTP = '(?:streamable[-_]?http|http(?:[-_]?stream(?:able)?)?)(?![\\w:/-])';
/** As in `--transport http`, `"--transport", "http"` and `--transport <stdio|http>`. */
const FLAG = new RegExp(
  `(?<![\\w-])(--transport|--mode|-t)(?:[ =]|", ?")[<[{]?(?:[\\w-]{1,20}[|,]){0,3}?(${HTTP})`,
  'i',
);
const SWITCH = new RegExp(`(?<![\\w-])--${HTTP}`);
/** As in `TRANSPORT=http`, in JSON or YAML, and in a table's row that lists the values. */
const VARIABLE = new RegExp(
  `\\b((?:[A-Z_]{1,40}_)?(?:TRANSPORT(?:_TYPE|_MODE)?|MODE))\\b(?:=|: |.{0,80}?["'\`])(${HTTP})`,
);
/** Some servers speak HTTP whenever they are given a port. */
const PORT_SETTING = /\b((?:[A-Z_]{1,40}_)?HTTP_PORT)(?:=|"?: )"?\d/;
/** These lines tell a host about a server. Their flags are the host's. */
const OF_A_HOST = /\bmcp add|\badd-mcp\b|mcp-remote|inspector/;
const PORT_VARIABLE = /^((MCP|HTTP|SERVER)_){0,2}PORT$|_(MCP|HTTP)_PORT$/;

/** What is added to the server's usual start. */
export interface HttpMode {
  args: string[];
  env: Record<string, string>;
  /** Where the repository says that it answers. */
  path?: string;
  headers?: Record<string, string>;
}

/** The most telling first. */
export function findHttpModes(spec: ServerSpec, plugin: Plugin): HttpMode[] {
  const { launch, id, program } = spec;
  const own = launch.kind === 'package' ? ownPackage(launch, plugin) : undefined;
  const dirs = [...new Set([own?.dir ?? plugin.dir, plugin.dir, dirname(spec.at.file)])];
  const readme = dirs.map((dir) => readReadme({ dir })).join('\n');
  const names = [id, program?.name ?? id, unscoped(own?.name ?? id)];
  const declared = plugin.parts.flatMap(({ manifest }) => (manifest && own ? readHttpPackages(manifest, own) : []));
  const isInCode = ({ args: [word], env }: HttpMode) =>
    new Sources(plugin).has((word ?? Object.keys(env)[0] ?? '').replace(/^-+/, ''));
  const modes = [...declared, ...findModesInReadme(readme, names).filter(isInCode)];
  return modes.filter((mode, index) => modes.findIndex((other) => isDeepStrictEqual(other, mode)) === index);
}

/** `names` are those that the server's program goes by. */
export function findModesInReadme(readme: string, names: string[]): HttpMode[] {
  const subcommand = new RegExp(`(?:${names.map(escapeRegExp).join('|')})(?:@\\S{1,20})? (${HTTP})(?= -|\\s*$)`, 'i');
  const lines = readme.split('\n').filter((line) => line.length < 1000 && !OF_A_HOST.test(line));
  return lines.flatMap((line): HttpMode[] => {
    const [, flag, flagValue = ''] = FLAG.exec(line) ?? [];
    if (flag) return [addToken({ args: [flag, flagValue], env: {} }, line)];
    const word = SWITCH.exec(line)?.[0] ?? subcommand.exec(line)?.[1];
    if (word && word !== word.toUpperCase()) return [addToken({ args: [word], env: {} }, line)];
    const [, variable, value = ''] = VARIABLE.exec(line) ?? [];
    if (variable) return [{ args: [], env: { [variable]: value } }];
    const port = PORT_SETTING.exec(line)?.[1];
    return port ? [{ args: [], env: { [port]: '${PORT}' } }] : [];
  });
}

/** Where the documented command gives the server a token that its clients are to send. */
function addToken(mode: HttpMode, line: string): HttpMode {
  const flag = /--(auth|bearer)-token\b/.exec(line)?.[0];
  if (!flag) return mode;
  return { ...mode, args: [...mode.args, flag, PLACEHOLDER], headers: { authorization: `Bearer ${PLACEHOLDER}` } };
}

/** With the gate's port in place of its own. A server may refuse a request whose Host has another port. */
export function withGivenPort<T extends Pick<HttpMode, 'args' | 'env'>>(start: T): T {
  const args = start.args.map((word, index) => (start.args[index - 1] === '--port' ? '${PORT}' : word));
  const env = Object.entries(start.env).map(([name, value]) => [name, PORT_VARIABLE.test(name) ? '${PORT}' : value]);
  return { ...start, args, env: Object.fromEntries(env) };
}
