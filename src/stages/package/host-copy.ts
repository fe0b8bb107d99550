// Starts a plugin's server from the copy that a host makes when it installs the plugin from git.

import { dirname, join } from 'node:path';
import { asFault } from '../../core/fault.ts';
import { HOST_TITLES, isHost } from '../../core/hosts.ts';
import type { Problem } from '../../core/problem.ts';
import type { Format } from '../../core/report.ts';
import { entriesOf } from '../../plugin/entry.ts';
import { hooksOf } from '../../plugin/hooks/hook.ts';
import { packagesAbove } from '../../plugin/packages.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { contain, type Walls } from '../../servers/containment.ts';
import { findMissingPackage } from '../../servers/errors/lacks.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { copyAsHost, StaleLock } from '../../toolchain/host-copy.ts';
import type { Runnable } from '../../toolchain/language.ts';
import { barePythonPath } from '../../toolchain/python/project.ts';
import { isInside } from '../../util/files.ts';
import { mapStrings } from '../../util/json.ts';
import type { LiveContext } from '../context.ts';
import { decide } from '../hooks/decide.ts';
import { InstalledPlugin } from '../hooks/installed.ts';
import { lacksDocumentedModule } from '../hooks/own-files.ts';
import { START_EVENTS, whatStartInstalls } from '../hooks/start-hooks.ts';
import type { StageResult } from '../result.ts';
import { notTested, tested } from './outcome.ts';
import { type Difference, excuseStart, type TreeServer, Trial } from './trial.ts';

/** With these, `uv run` would use the environment that the gate made. */
const OF_OUR_INSTALL = /^(VIRTUAL_ENV|UV_PROJECT_ENVIRONMENT|UV_NO_SYNC)$/;

export async function checkHostCopy(context: LiveContext, tree: TreeServer, host: Format): Promise<StageResult> {
  const { plugin, toolchain, progress, earlier } = context;
  const shipped = { name: tree.spec.id, kind: 'plugin' } as const;
  const startHooks = hooksOf(plugin).filter((hook) => hook.host === host && START_EVENTS.includes(hook.event));
  if (startHooks.length === 0 && earlier.problems.some(({ rule }) => rule === 'entry.ignored'))
    return notTested(shipped, 'unreadable', 'its entry file is not in git');
  const scratch = scratchDir();
  const dir = join(scratch.path, 'plugins/cache/market/plugin/version');
  progress.working(`${plugin.name}: starting ${tree.spec.id} from a copy of the tracked files`);
  try {
    await copyAsHost(plugin, host, dir, toolchain);
    let found = await compare(context, tree, dir);
    if (found && startHooks.length > 0 && isHost(host)) {
      const walls = await context.sandboxes.wallsIfAny(plugin);
      if (!walls) return notTested(shipped, 'no-sandbox', 'it may need its start hook, which runs only in the sandbox');
      found = await compareAfterStartHooks(context, tree, new InstalledPlugin(plugin, host, walls));
    }
    if (!found) return tested(shipped, []);
    const excuse = whatStartInstalls(startHooks, plugin) ?? excuseStart(found);
    return excuse ? notTested(shipped, 'not-installed', excuse) : tested(shipped, [explain(found, tree, plugin, host)]);
  } catch (error) {
    if (error instanceof StaleLock) return tested(shipped, [error.problemIn(plugin)]);
    return notTested(shipped, 'not-installed', asFault(error).message);
  } finally {
    scratch.remove();
  }
}

async function compareAfterStartHooks(
  context: LiveContext,
  tree: TreeServer,
  installed: InstalledPlugin,
): Promise<Difference | undefined> {
  try {
    await installed.install(context.toolchain);
    for (const event of START_EVENTS) await decide(context.plugin, installed, event, {});
    return await compare(context, tree, installed.root, installed);
  } finally {
    installed.remove();
  }
}

/** With `session`, the server gets the home and the data folder that its hooks have used. */
async function compare(
  context: LiveContext,
  tree: TreeServer,
  dir: string,
  session?: InstalledPlugin,
): Promise<Difference | undefined> {
  const { plugin, toolchain } = context;
  const trial = new Trial(context, tree, dir);
  const declared = launchOf(context, tree, dir);
  let launch = session ? inSession(declared, session) : declared;
  const machinePath = launch.path;
  // A host's user has none of the Python packages that this machine happens to have.
  if (/python|\.py$/.test(launch.command))
    launch = { ...launch, path: [...(await barePythonPath(toolchain)), ...launch.path] };
  const copied = { ...plugin, dir, root: dir };
  const compareWithin = async (walls: Walls | undefined, withCalls: boolean) => {
    const within = walls && (await contain(launch, copied, toolchain, walls));
    const contained = within && { ...within.contained, writable: [session?.home ?? dir] };
    return trial.compare({ launch: within?.launch ?? launch, contained }, withCalls);
  };
  // Outside the sandbox if the tree's was, since a launcher such as `uv run` installs as it starts.
  const list = () => compareWithin(tree.instance?.plan.contained, false);
  let difference = await list();
  if (difference?.failure && lacksDocumentedModule(difference.error, plugin)) {
    launch = { ...launch, path: machinePath };
    difference = await list();
  }
  const walls = difference ? undefined : await trial.openWalls();
  const inCalls = walls && (await compareWithin(walls, true));
  // It has just started outside the sandbox, so a start that fails inside shows nothing of the copy.
  return inCalls?.failure ? undefined : (inCalls ?? difference);
}

function launchOf({ plugin, toolchain }: LiveContext, { plan }: TreeServer, dir: string): Runnable {
  const inPlace = toolchain.copies.toUser(plan.launch as Runnable);
  const isOurInstall = (folder: string) =>
    isInside(plugin.root, folder) || isInside(join(toolchain.cacheDir, 'venvs'), folder);
  const path = (plan.launch as Runnable).path.filter(
    (folder) => !isOurInstall(toolchain.copies.toUser(folder)) || isInside(join(toolchain.cacheDir, 'node'), folder),
  );
  const env = Object.fromEntries(Object.entries(inPlace.env).filter(([name]) => !OF_OUR_INSTALL.test(name)));
  const moved = (text: string) => (text === plugin.dir ? dir : text.replaceAll(`${plugin.dir}/`, `${dir}/`));
  return { ...mapStrings({ ...inPlace, env }, moved), path };
}

/** In a launch, `${HOME}` stands for the plugin's data folder. */
function inSession(launch: Runnable, { data, home }: InstalledPlugin): Runnable {
  const withData = mapStrings(launch, (text) => text.replaceAll('${HOME}', data));
  return { ...withData, env: { ...withData.env, HOME: home } };
}

function explain(difference: Difference, { spec }: TreeServer, plugin: Plugin, host: Format): Problem {
  const { rule, what, isOfCall, error, detail, severity } = difference;
  const hostName = isHost(host) ? HOST_TITLES[host] : 'a host';
  const message = `from the files that ${hostName} installs, server ${spec.id} ${isOfCall ? 'differs: ' : ''}${what}`;
  const problem = { rule, severity, at: spec.at, message, detail };
  const name = findMissingPackage(error.message);
  if (!name) return { ...problem, fix: "put every file that it needs in the plugin's folder, and commit them" };
  const packages = entriesOf(spec).flatMap(({ file }) => packagesAbove(dirname(file), plugin.dir));
  const declared = packages.flatMap(({ manifest }) => [
    ...['dependencies', 'devDependencies'].map((field) => manifest.at(field, name)),
    ...manifest.at('project', 'dependencies').items.filter(({ text }) => text?.startsWith(name)),
  ]);
  const orLock = host === 'claude' ? ", put package.json and package-lock.json at the plugin's root" : '';
  const fix = /No module named/.test(error.message)
    ? `start it with uv run, which installs ${name}; ${hostName} does not`
    : `commit a bundle that includes ${name}${orLock}, or start a published package`;
  return { ...problem, at: declared.find(({ value }) => value !== undefined)?.place ?? spec.at, fix };
}
