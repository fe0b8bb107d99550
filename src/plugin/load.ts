import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Problem, startOf } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { notingPaths } from '../source/noted-paths.ts';
import { isFile } from '../util/files.ts';
import { chooseServers } from './choose-servers.ts';
import { findDrillFile, readDrillFile } from './drill.ts';
import { type Eval, readEvals } from './eval.ts';
import { type EvalSearch, findEvalFiles } from './eval-files.ts';
import { unreadLookalikes } from './lookalikes.ts';
import { withOwnCode } from './own-code.ts';
import { PROJECT_FILES } from './packages.ts';
import type { FormatReader, Plugin, PluginPart } from './plugin.ts';
import { commandLaunch, readServer, type ServerSpec } from './server.ts';
import { hasOnlyVariables, withVariablesOf } from './server-variables.ts';
import { readService, type ServiceSpec, wrongReferences } from './service.ts';
import { isIgnored, mergeSettings, type SettingsFile, type SettingsLayer } from './settings.ts';
import type { FileTree } from './tree.ts';

export interface PluginSource {
  dir: string;
  root: string;
  tree: FileTree;
  /** The formats whose marker is in `dir`, by rank. */
  readers: FormatReader[];
  /** From the top down. The last may be the plugin's own. */
  settingsFiles: SettingsFile[];
  flags: SettingsLayer;
  /** The words of `--command`. */
  command?: string[];
}

/** Reads all of one folder's manifests, settings and evals into one plugin. */
export function loadPlugin(source: PluginSource): Plugin {
  const { dir, root, tree, settingsFiles } = source;
  const problems = settingsFiles.flatMap((file) => file.problems);
  const own = settingsFiles.find((file) => file.dir === dir);
  const paths = new Set(settingsFiles.map(({ file }) => file));
  const manifests = notingPaths(paths, () => source.readers.map((reader) => reader.read({ dir, tree, problems })));
  const fromSettings = own && settingsPart(own, problems);
  const known = manifests.filter(({ format }) => format !== 'other');
  const isOnlyOther = known.length === 0 && !fromSettings && !source.command;
  const main: PluginPart = known[0] ?? fromSettings ?? (isOnlyOther ? manifests[0] : undefined) ?? commandPart(source);
  const parts = manifests.includes(main) ? manifests : [main, ...manifests];
  const settings = mergeSettings([
    ...settingsFiles.filter((file) => file !== own).map((file) => file.layer),
    ...parts.map((part) => part.settings),
    own?.layer,
    source.flags,
  ]);
  const files = tree.under(dir);
  const found = withOwnCode(chooseServers(manifests, fromSettings, files), { dir, root, files });
  const started = source.command ? withCommand(found, source.command, main, dir) : found;
  const servers = withVariablesOf(own ? serverEntries(own) : [], started, problems);
  const agents = parts.flatMap((part) => part.agents ?? []);
  const flows = parts.flatMap((part) => part.flows ?? []);
  for (const folder of new Set([...settingsFiles.map((file) => file.dir), dir]))
    problems.push(...unreadLookalikes(folder, 'plugin-gate'));
  if (main.format === 'oz0') problems.push(...unreadLookalikes(dir, 'oz0-plugin'));
  problems.push(...unreadLookalikes(join(dir, 'tests'), 'drill'));
  const evalSearch: EvalSearch = {
    dir,
    files,
    ownsFolder: main.format === 'oz0',
    usesGate: main.format === 'oz0' || own !== undefined,
    names: [...servers.map(({ id }) => id), ...[...agents, ...flows].map(({ name }) => name)],
    isIgnored: (file) => isIgnored(settings, file),
  };
  const drillFile = findDrillFile(dir);
  let evals: Eval[] | undefined;
  const readAllEvals = () => {
    // The search also opens other tools' files, on which no verdict depends.
    const found = findEvalFiles(evalSearch, problems);
    for (const { file } of found) paths.add(file);
    return notingPaths(paths, () => readEvals(found, dir, problems));
  };
  const allEvals = () => (evals ??= readAllEvals());
  return {
    name: parts.find((part) => part.name && (part === main || part.format !== 'other'))?.name ?? basename(dir),
    version: parts.find((part) => part.version)?.version,
    dir,
    root,
    format: source.command && main.format === 'evals' ? 'mcp' : main.format,
    parts,
    at: main.at,
    files,
    settings,
    servers,
    services: own ? servicesOf(own, problems) : [],
    hasReplacedServer: found.some((server) => !server.isGuessed && !isAmong(server, started)),
    agents,
    flows,
    // Several hosts may read the same file.
    skills: [
      ...new Map(
        parts.flatMap((part) => part.skills ?? []).map((skill) => [skill.markdown.source.file, skill]),
      ).values(),
    ],
    uses: parts.flatMap((part) => part.uses ?? []),
    get evals() {
      return allEvals();
    },
    drill: drillFile === undefined ? undefined : { file: drillFile, definition: readDrillFile(drillFile, problems) },
    incomplete: [...parts, fromSettings].some((part) => part?.incomplete),
    pathsRead: paths,
    get problems() {
      allEvals();
      return problems;
    },
  };
}

const isAmong = ({ launch }: ServerSpec, servers: ServerSpec[]): boolean =>
  servers.some((other) => isDeepStrictEqual(other.launch, launch));

const serverEntries = ({ node, serversValid }: SettingsFile): [string, SourceNode][] =>
  serversValid ? (node?.at('servers').entries ?? []) : [];

function settingsPart(settingsFile: SettingsFile, problems: Problem[]): PluginPart {
  const { file, dir, node, serversValid } = settingsFile;
  const declared = serverEntries(settingsFile).filter(([, entry]) => !hasOnlyVariables(entry));
  const servers = declared.map(([id, entry]) => readServer(id, entry, dir, problems));
  return {
    format: declared.length > 0 || !serversValid ? 'mcp' : 'evals',
    at: node?.at('servers').place ?? startOf(file),
    servers: servers.flatMap((server) => (server ? { ...server, chosen: true } : [])),
    incomplete: !serversValid || servers.includes(undefined),
  };
}

function servicesOf({ dir, node, servicesValid }: SettingsFile, problems: Problem[]): ServiceSpec[] {
  if (!node || !servicesValid) return [];
  const declared = node.at('services').entries;
  const ids = declared.map(([id]) => id);
  for (const field of ['servers', 'services']) problems.push(...wrongReferences(node.at(field), ids));
  return declared.flatMap(([id, entry]) => readService(id, entry, dir, problems) ?? []);
}

/** No file declares a server that `--command` gives, so its findings go to the file that the command runs. */
function commandPart({ dir, command = [], tree }: PluginSource): PluginPart {
  const candidates = [...command.toReversed(), ...PROJECT_FILES, 'README.md'].map((word) => join(dir, word));
  const file = candidates.find((path) => isFile(path) && tree.files.includes(path));
  return { format: 'mcp', at: startOf(file ?? tree.under(dir)[0] ?? join(dir, 'plugin-gate.yaml')) };
}

/** `--command` takes the place of a plugin's only server, and keeps its name so that its evals still apply. */
function withCommand(
  declared: ServerSpec[],
  [command = '', ...args]: string[],
  main: PluginPart,
  dir: string,
): ServerSpec[] {
  const only = declared.length === 1 ? declared[0] : undefined;
  const env = only && only.launch.kind !== 'remote' ? only.launch.env : {};
  const given = {
    id: only?.id ?? 'main',
    at: only?.at ?? main.at,
    launch: commandLaunch(command, { args, env, cwd: dir }),
    chosen: true,
  };
  return [...declared.filter(({ id }) => id !== given.id), given];
}
