// Gathers what a plugin's files and a server's listing say about the values that its functions take.
import { extname, posix, resolve } from 'node:path';
import type { ServerListing } from '../core/tool.ts';
import { readReadme } from '../plugin/documented.ts';
import { listKnownCalls } from '../plugin/known-calls.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { Sources } from '../plugin/sources.ts';
import { toWords } from '../servers/inputs/fields.ts';
import { findTypes } from '../servers/inputs/paths.ts';
import type { Hints } from '../servers/inputs/question.ts';
import { textsOf } from '../servers/variables.ts';
import { isDirectory, isInside, relativePath } from '../util/files.ts';

const MOST_KNOWN = 3;
const LONGEST_README = 100_000;

export function gatherHints(plugin: Plugin, { name, functions, offers }: ServerListing): Hints {
  const types = functions.flatMap(({ description }) => findTypes(String(description ?? '')));
  const countOf = (extension: string): number => types.filter((each) => each === extension).length;
  return {
    known: gatherKnownValues(plugin, name),
    folders: listGivenFolders(plugin, name),
    // One function for pictures does not make a server one for pictures.
    extensions: [...new Set(types)]
      .filter((each) => countOf(each) > functions.length / 3)
      .sort((a, b) => countOf(b) - countOf(a)),
    code: new Sources(plugin).texts,
    instructions: offers?.instructions ?? '',
    readme: readReadme(plugin).slice(0, LONGEST_README),
  };
}

function gatherKnownValues(plugin: Plugin, server: string): Hints['known'] {
  const known = new Map<string, unknown[]>();
  const own = listKnownCalls(plugin).filter(({ tool }) => tool.startsWith(`${server}.`));
  for (const [name, value] of own.flatMap(({ input }) => Object.entries(input))) {
    const values = new Set(known.get(toWords(name))).add(Array.isArray(value) ? value[0] : value);
    known.set(toWords(name), [...values].slice(0, MOST_KNOWN));
  }
  return Object.fromEntries(known);
}

function listGivenFolders({ servers, dir }: Plugin, server: string): string[] {
  const launch = servers.find(({ id }) => id === server)?.launch;
  if (!launch || launch.kind === 'remote') return [];
  const values = textsOf(launch).map((text) => text.replace(/^--?[\w-]+=/, ''));
  return values.flatMap((value) => {
    if (value.startsWith('${HOME}/')) return extname(value) ? [] : posix.join(value, '.');
    const path = resolve(launch.cwd, value);
    const isOwn = value !== '' && isInside(dir, path) && isDirectory(path);
    return isOwn ? posix.join('${PLUGIN_ROOT}', relativePath(dir, path)) : [];
  });
}
