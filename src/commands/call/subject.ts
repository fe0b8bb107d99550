// Finds the plugin and the function that `call` is asked for, and checks the input.
import { resolve } from 'node:path';
import { addFurtherSubjects } from '../../calls/further-subjects.ts';
import { labelOf, type Subject } from '../../calls/record.ts';
import { listSubjects } from '../../calls/subjects.ts';
import type { Options } from '../../core/options.ts';
import { findPlugins } from '../../gate/find-plugins.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { TookTooLong } from '../../system/time-limit.ts';
import { CannotRun, messageOf } from '../../util/errors.ts';
import { relativePath } from '../../util/files.ts';
import { isObject, isTooDeep, type JsonObject, mapStrings, objectOf } from '../../util/json.ts';
import { serverOf } from '../../util/names.ts';
import { excerpt, listSome, nearest } from '../../util/text.ts';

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

/** Functions first, so that a name which a prompt has too means the function. */
export async function listAll(servers: PooledServer[]): Promise<Subject[]> {
  const listings = servers.flatMap(({ listing }) => listing ?? []);
  const all = await Promise.all(listings.map((listing) => addFurtherSubjects(listSubjects(listing, []), listing)));
  return all.flat().sort((a, b) => Number(b.kind === 'tool') - Number(a.kind === 'tool'));
}

/** The server's name may be left out where only one has such a function. */
export function findSubject(name: string, subjects: Subject[]): Subject {
  const bare = subjects.filter(({ kind, definition }) => kind === 'tool' && definition.name === name);
  const found =
    subjects.find((each) => labelOf(each) === name || each.name === name) ?? (bare.length === 1 ? bare[0] : undefined);
  if (found) return found;
  const ownName = name.slice(name.indexOf('.') + 1);
  const near = nearest(
    ownName,
    subjects.map(({ definition }) => definition.name),
  );
  const meant = subjects.filter(({ definition }) => definition.name === near).map((each) => each.name);
  const advice = meant.length > 0 ? `Did you mean ${meant.join(' or ')}?` : 'Run plugin-gate call to list them.';
  throw new CannotRun(`There is no function named ${excerpt(name, 100)}. ${advice}`);
}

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

/** Throws the schema's complaint, or names an argument that looks misspelt. */
export async function checkInput({ name, definition }: Subject, input: JsonObject): Promise<void> {
  const { BadSchema, misfit } = await import('../../plugin/user-schema.ts');
  const schema = objectOf(definition.inputSchema);
  const refuse = (why: string) =>
    new CannotRun(`The input does not fit ${name}: ${why}. Correct it, or send it anyway with --force.`);
  const known = Object.keys(objectOf(schema.properties));
  for (const given of Object.keys(input).filter((key) => !known.includes(key))) {
    const meant = nearest(
      given,
      known.filter((key) => !(key in input)),
    );
    if (meant) throw refuse(`it has no argument ${given}, but one named ${meant}`);
  }
  let complaint: string | undefined;
  try {
    // These stand for folders, and are filled in as the call goes out.
    complaint = misfit(
      schema,
      mapStrings(input, (text) => text.replace(/^\$\{(HOME|PLUGIN_ROOT)\}/, '/folder')),
    );
  } catch (error) {
    // A schema that cannot be used is no reason to keep its author from calling the function.
    if (!(error instanceof BadSchema || error instanceof TookTooLong)) throw error;
  }
  if (complaint) throw refuse(complaint);
}
