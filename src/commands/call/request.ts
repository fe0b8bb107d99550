// What `call` is asked for, as far as that is known before a server runs.
import { resolve } from 'node:path';
import type { Options } from '../../core/options.ts';
import type { Progress } from '../../core/progress.ts';
import { findPlugins } from '../../gate/find-plugins.ts';
import { runsAsService } from '../../plugin/own-servers.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import type { ApiTrouble } from '../../servers/exchange.ts';
import { CannotRun, messageOf } from '../../util/errors.ts';
import { relativePath } from '../../util/files.ts';
import { isObject, isTooDeep, type JsonObject } from '../../util/json.ts';
import { serverOf } from '../../util/names.ts';
import { listSome } from '../../util/text.ts';

/** Each part is safe as a file's name. The first may not be one of the folders that the gate fills. */
const EVAL_NAME = /^(?!(snapshots|http|cassettes|steps)\/|coverage$)\w[\w.-]{0,99}(\/\w[\w.-]{0,99}){0,5}$/;

export interface CallRequest {
  /** With none, the functions are listed. */
  name?: string;
  dir: string;
  input?: JsonObject;
  save?: string;
  record?: boolean;
  api?: ApiTrouble;
  force?: boolean;
  options: Options;
  cwd: string;
  progress: Progress;
}

/** A name may start with its kind, as in "prompt shop.review". */
export const findServerName = (name: string): string => serverOf(name.replace(/^(prompt|resource|completion) /, ''));

export function findPlugin(dir: string, name: string | undefined, cwd: string, options: Options): Plugin {
  const all = findPlugins({ paths: [dir], cwd, options });
  const withServers = all.filter(({ servers }) => servers.length > 0);
  const named = withServers.filter(({ servers }) => servers.some(({ id }) => id === findServerName(name ?? '')));
  const candidates = named.length > 0 ? named : withServers;
  const plugin = candidates.length > 1 ? candidates.find((each) => each.dir === resolve(cwd, dir)) : candidates[0];
  if (plugin) return plugin;
  if (candidates.length > 1) {
    const dirs = listSome(candidates.map((each) => relativePath(cwd, each.dir)));
    throw new CannotRun(`Several plugins have servers: ${dirs}. Add the folder of one.`);
  }
  const mistake = all.flatMap(({ problems }) => problems).find(({ rule }) => /^(file|field)\./.test(rule));
  if (mistake)
    throw new CannotRun(
      `${relativePath(cwd, mistake.at.file)}:${mistake.at.line}: ${mistake.message}. To fix it, ${mistake.fix}.`,
    );
  throw new CannotRun(
    'No MCP server was found here. Say how to start it, with servers: in plugin-gate.yaml or with --command.',
  );
}

export const isRemote = (spec: ServerSpec, plugin: Plugin): boolean =>
  spec.launch.kind === 'remote' && !runsAsService(spec, plugin);

export function parseInput(text: string): JsonObject {
  let input: unknown;
  try {
    input = JSON.parse(text);
  } catch (error) {
    throw new CannotRun(`--input is not JSON: ${messageOf(error)}. Write it as in --input '{"id":"a1"}'.`);
  }
  if (isObject(input) && !isTooDeep(input)) return input;
  throw new CannotRun(`--input must be an object of arguments, at most 100 levels deep, as in --input '{"id":"a1"}'.`);
}

export function readEvalName(given: string): string {
  const name = given.replace(/^evals\//, '').replace(/\.(ya?ml|json)$/, '');
  if (EVAL_NAME.test(name)) return name;
  throw new CannotRun(
    `--save takes the name of an eval, such as orders or shop/orders, and not ${JSON.stringify(given)}.`,
  );
}
