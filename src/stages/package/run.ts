import type { Plugin } from '../../plugin/plugin.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { isPrimary, type LiveContext, type StartingRun, whyLeftOut } from '../context.ts';
import { combine, type StageResult } from '../result.ts';
import type { EarlyInstall } from './early-install.ts';
import { notTested, type Shipped } from './outcome.ts';
import { isReleased } from './release.ts';
import { copiedByHosts, type Published, publishedAs, runsTheSame } from './shipped.ts';
import type { TreeServer } from './trial.ts';

const earlyInstalls = new WeakMap<PooledServer, Promise<EarlyInstall>>();

/** Choosing versions takes about as long as a build, and needs nothing of it. */
export function prepare(run: StartingRun): void {
  const { plugin, withheld } = run;
  if (withheld || !isPrimary(run) || whyLeftOut(run, 'package')) return;
  const [first] = plugin.servers.flatMap((spec) => findPackage(spec, plugin) ?? []);
  // What fails here fails again in the stage itself.
  if (first) import('./install.ts').then(({ resolveAhead }) => resolveAhead(run, first)).catch(() => {});
}

/** An install mostly waits for the registry, so the first one runs beside the other stages. */
export async function warmUp(context: LiveContext): Promise<void> {
  const [first] = isPrimary(context) && !whyLeftOut(context, 'package') ? findPublished(context) : [];
  if (!first) return;
  const [tree, published] = first;
  const installing = import('./early-install.ts').then(({ installEarly }) => installEarly(context, tree, published));
  earlyInstalls.set(tree, installing);
  await installing;
}

/** Holds what users install against the servers that ran from the tree. */
export async function run(context: LiveContext): Promise<StageResult> {
  const { plugin, pool } = context;
  if (!isPrimary(context)) return {};
  const results: StageResult[] = [{ sections: { packages: [] } }];
  const attempt = async (shipped: Shipped, check: () => Promise<StageResult>) => {
    const notAsked = whyLeftOut(context, 'package');
    // An earlier call may have ended a service, and the copy would be blamed for that.
    if (!notAsked && pool.services.commands.started.length > 0) await pool.renew();
    results.push(notAsked ? notTested(shipped, 'not-asked', notAsked) : await check());
  };
  const allPublished = findPublished(context);
  for (const tree of listTreeServers(context)) {
    // Claude Code installs the most, so where it is one of several the other's copy is the harder test.
    const copied = copiedByHosts(tree.spec, plugin).at(-1);
    const copy: Shipped = { name: tree.spec.id, kind: 'plugin' };
    if (copied)
      await attempt(copy, async () =>
        runsTheSame(tree.spec, copied.spec)
          ? (await import('./host-copy.ts')).checkHostCopy(context, tree, copied.host)
          : notTested(copy, 'not-asked', 'the gate was told to start it in another way than its host does'),
      );
    const published = allPublished.get(tree);
    if (!published) continue;
    const { name = '', registry } = published.local;
    await attempt({ name, kind: registry }, async () =>
      (await import('./published.ts')).checkPublished(context, tree, published, await earlyInstalls.get(tree)),
    );
  }
  return combine(...results);
}

/** Each program of a package once, with the first server that runs it. */
function findPublished(context: LiveContext): Map<TreeServer, Published> {
  const { plugin } = context;
  const found = new Map<TreeServer, Published>();
  for (const tree of listTreeServers(context)) {
    const published = findPackage(tree.spec, plugin);
    if (!published) continue;
    const { local, program } = published;
    if ([...found.values()].some((other) => other.local.dir === local.dir && other.program === program)) continue;
    found.set(tree, published);
  }
  return found;
}

/** Undefined too where users get only a host's copy of the files. */
function findPackage(spec: ServerSpec, plugin: Plugin): Published | undefined {
  const published = publishedAs(spec, plugin);
  if (!published) return undefined;
  return copiedByHosts(spec, plugin).length === 0 || isReleased(published.local, plugin) ? published : undefined;
}

const listTreeServers = ({ plugin, pool }: LiveContext): TreeServer[] =>
  pool.servers.filter(isListed).filter(({ spec }) => plugin.servers.includes(spec));

const isListed = (server: PooledServer): server is TreeServer =>
  server.listing !== undefined && server.plan !== undefined;
