// Holds what a plugin declares against what a real host loaded.
import { basename, dirname, join } from 'node:path';
import { type Place, type Problem, startOf } from '../../core/problem.ts';
import type { HostPart, HostReport } from '../../core/report.ts';
import { kindOf } from '../../plugin/hooks/events.ts';
import { type Hook, isCommandHook } from '../../plugin/hooks/hook.ts';
import type { PluginPart } from '../../plugin/plugin.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import { escapeRegExp } from '../../util/secrets.ts';
import { count, excerpt, listSome } from '../../util/text.ts';
import type { LiveContext } from '../context.ts';
import type { Loaded } from './drivers/driver.ts';

export interface Comparison {
  context: LiveContext;
  part: PluginPart;
  loaded: Loaded;
  /** The host's name and version. */
  title: string;
}

interface Declared {
  kind: HostPart;
  name: string;
  at: Place;
  isLoaded: boolean;
}

export interface Compared {
  problems: Problem[];
  counts: NonNullable<HostReport['loaded']>;
  /** The servers that did not load, and may only have lacked the network or a variable. */
  untested: string[];
}

/** Hosts put `_` or `-` for the signs that they do not take in a name. */
const bare = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

export function compare(comparison: Comparison): Compared {
  const { context, part, loaded, title } = comparison;
  const complaints = complaintsOf(comparison);
  const has = (kind: HostPart, ...names: string[]) =>
    loaded.names[kind]?.some((each) => names.map(bare).includes(bare(each)));
  const ofFile = (kind: HostPart, name: string, file: string, ...otherNames: string[]): Declared => ({
    kind,
    name,
    at: startOf(file),
    // Where the host lists none of a kind, it loaded those that it did not complain of.
    isLoaded: has(kind, name, ...otherNames) ?? !complaints.some(({ at }) => at.file === file),
  });
  const servers = part.servers ?? [];
  const started = servers.filter(({ id }) => has('server', id));
  const down = servers.filter((spec) => !started.includes(spec));
  const listingOf = ({ id }: ServerSpec) => context.servers.find(({ spec }) => spec.id === id && !spec.chosen)?.listing;
  const mustStart = (spec: ServerSpec) =>
    startsWithNothing(spec, context) && Boolean(listingOf(spec)?.functions.length);
  const declared: Declared[] = [
    ...(part.skills ?? []).map(({ name, markdown: { source } }) =>
      ofFile('skill', name, source.file, basename(dirname(source.file))),
    ),
    ...(part.components ?? []).map(({ kind, name, file }) => ofFile(kind, name, file, ...namesInManifest(part, file))),
    ...hooksOf(comparison),
    ...[...started, ...down.filter(mustStart)].map(
      (spec): Declared => ({ kind: 'server', name: spec.id, at: spec.at, isLoaded: started.includes(spec) }),
    ),
    ...started.filter(mustStart).flatMap((spec) =>
      (listingOf(spec)?.functions ?? [])
        .filter(({ name }) => isOffered(spec, name))
        .map(({ name }): Declared => {
          // Long names are cut in the middle.
          const isLong = `${spec.id}${name}`.length > 50;
          return {
            kind: 'tool',
            name: `${spec.id}.${name}`,
            at: spec.at,
            isLoaded: isLong || Boolean(has('tool', `${spec.id}.${name}`)),
          };
        }),
    ),
  ];
  const missing = declared.filter(
    ({ isLoaded, at }) =>
      !isLoaded && !complaints.some((each) => each.at.file === at.file && each.severity === 'error'),
  );
  const problems = [...new Set(missing.map(({ kind }) => kind))].map((kind): Problem => {
    const alike = missing.filter((each) => each.kind === kind);
    const [first] = alike as [Declared];
    const why = kind === 'server' ? loaded.serverErrors?.[first.name] : undefined;
    return {
      rule: 'host.missing',
      at: first.at,
      message: `${title} does not load ${count(alike.length, kind)}: ${listSome([...new Set(alike.map(({ name }) => name))], 5)}`,
      fix: 'fix the other findings about it, or install the plugin in that host and read its log',
      detail: why,
    };
  });
  const counts: Compared['counts'] = {};
  for (const { kind } of declared.filter(({ isLoaded }) => isLoaded)) counts[kind] = (counts[kind] ?? 0) + 1;
  if (loaded.names.tool?.length) counts.tool = loaded.names.tool.length;
  return {
    problems: [...complaints, ...problems, ...failedOnlyThere(comparison)],
    counts,
    untested: down.filter((spec) => !mustStart(spec)).map(({ id }) => id),
  };
}

/** A manifest may give a command another name than its file's. */
const namesInManifest = ({ manifest }: PluginPart, file: string): string[] =>
  (manifest?.at('commands').entries ?? []).flatMap(([name, command]) =>
    command.at('source').text?.endsWith(basename(file)) ? name : [],
  );

/** Whether the gate has seen it start from the plugin's own files, with no network and no variable of the user's. */
function startsWithNothing({ id, launch }: ServerSpec, { earlier, plugin, pool }: LiveContext): boolean {
  const own = pool.servers.find(({ spec }) => spec.id === id);
  const isInstalledAtStart =
    launch.kind !== 'command' ||
    /^(uvx?|npx|npm|pnpm|yarn|bunx?|docker|pipx|deno|(ba)?sh)$|\.sh$/.test(basename(launch.command));
  const hasCopy = earlier.sections.packages?.some(
    ({ name, kind, outcome }) => kind === 'plugin' && name === id && outcome !== 'not-run',
  );
  const isGivenNothing = !own?.guess && own?.plan?.missing.length === 0 && plugin.settings.env.length === 0;
  return !isInstalledAtStart && Boolean(hasCopy) && isGivenNothing && earlier.logs.some(({ server }) => server === id);
}

function isOffered({ node }: ServerSpec, tool: string): boolean {
  const listed = (...fields: string[]) => fields.flatMap((field) => node?.at(field).texts ?? []);
  const only = listed('includeTools', 'enabled_tools', 'tools');
  const isAll = only.includes('*') || (only.length === 0 && node?.at('tools').value === undefined);
  return (isAll || only.includes(tool)) && !listed('excludeTools', 'disabled_tools').includes(tool);
}

function hooksOf({ part, loaded }: Comparison): Declared[] {
  const { hookCount, names } = loaded;
  if (hookCount === undefined && !names.hook) return [];
  const left = names.hook?.map(bare) ?? [];
  const isTaken = (hook: Hook) =>
    !hook.isOfSkill && kindOf(hook.host, hook.event) && (hook.host === 'claude' || isCommandHook(hook));
  return (part.hooks ?? []).filter(isTaken).map(({ event, node }, index) => {
    const found = left.indexOf(bare(event));
    if (found >= 0) left.splice(found, 1);
    return {
      kind: 'hook',
      name: event,
      at: node.place,
      isLoaded: hookCount === undefined ? found >= 0 : index < hookCount,
    };
  });
}

/** One for each file that a complaint names, and one for each that names none. */
function complaintsOf({ context: { plugin }, part, loaded, title }: Comparison): Problem[] {
  const root = loaded.root ?? '\0';
  const byPlace = new Map<string, Problem>();
  for (const { text, isError } of loaded.complaints) {
    const path = new RegExp(`${escapeRegExp(root)}/([^\\s:"']*[\\w])`).exec(text)?.[1];
    const hook = /hook/i.test(text)
      ? part.hooks?.find(({ matcher }) => matcher.text && text.endsWith(matcher.text))
      : undefined;
    const file = path && plugin.files.find((each) => each === join(plugin.dir, path));
    const at = file ? startOf(file) : (hook?.matcher.place ?? part.at);
    const said = excerpt(text.replaceAll(`${root}/`, '').replace(/\s+/g, ' '), 300);
    if (byPlace.has(file || said)) continue;
    byPlace.set(file || said, {
      rule: 'host.complaint',
      at,
      message: `${title} says: ${said}`,
      fix: 'fix what the host reports',
      severity: isError ? 'error' : undefined,
    });
  }
  return [...byPlace.values()];
}

function failedOnlyThere({ context, part, loaded, title }: Comparison): Problem[] {
  const ours = (context.earlier.sections.hooks ?? []).filter(({ host }) => host === part.format);
  return [...new Set(loaded.failedEvents)].flatMap((event): Problem[] => {
    const ofEvent = ours.filter((hook) => hook.event === event);
    const hooks = part.hooks?.filter((each) => each.event === event) ?? [];
    const isClean =
      ofEvent.length === hooks.length && ofEvent.every(({ outcome, reason }) => outcome === 'passed' && !reason);
    if (!hooks[0] || !isClean) return [];
    const message = `${title} reports a ${event} hook as failed, but it passed in the gate's own run`;
    return [
      {
        rule: 'host.disagrees',
        at: hooks[0].node.place,
        message,
        fix: 'install the plugin in that host, and read its log',
        severity: 'warning',
      },
    ];
  });
}
