import type { PooledServer } from '../../servers/pooled-server.ts';
import { isPrimary, type LiveContext, whyLeftOut } from '../context.ts';
import { combine, type StageResult } from '../result.ts';
import { notTested, type Shipped } from './outcome.ts';
import { isReleased } from './release.ts';
import { copiedByHosts, publishedAs, runsTheSame } from './shipped.ts';
import type { TreeServer } from './trial.ts';

/** Holds what users install against the servers that ran from the tree. */
export async function run(context: LiveContext): Promise<StageResult> {
  const { plugin, pool } = context;
  if (!isPrimary(context)) return {};
  const results: StageResult[] = [{ sections: { packages: [] } }];
  const seen = new Set<string>();
  const attempt = async (shipped: Shipped, check: () => Promise<StageResult>) => {
    const notAsked = whyLeftOut(context, 'package');
    // An earlier call may have ended a service, and the copy would be blamed for that.
    if (!notAsked && pool.services.commands.started.length > 0) await pool.renew();
    results.push(notAsked ? notTested(shipped, 'not-asked', notAsked) : await check());
  };
  for (const tree of pool.servers.filter(isListed).filter(({ spec }) => plugin.servers.includes(spec))) {
    // Claude Code installs the most, so where it is one of several the other's copy is the harder test.
    const copied = copiedByHosts(tree.spec, plugin).at(-1);
    const copy: Shipped = { name: tree.spec.id, kind: 'plugin' };
    if (copied)
      await attempt(copy, async () =>
        runsTheSame(tree.spec, copied.spec)
          ? (await import('./host-copy.ts')).checkHostCopy(context, tree, copied.host)
          : notTested(copy, 'not-asked', 'the gate was told to start it in another way than its host does'),
      );
    const published = publishedAs(tree.spec, plugin);
    const key = `${published?.local.dir} ${published?.program}`;
    if (!published || seen.has(key)) continue;
    if (copied && !isReleased(published.local, plugin)) continue;
    seen.add(key);
    const { name = '', registry } = published.local;
    await attempt({ name, kind: registry }, async () =>
      (await import('./published.ts')).checkPublished(context, tree, published),
    );
  }
  return combine(...results);
}

const isListed = (server: PooledServer): server is TreeServer =>
  server.listing !== undefined && server.plan !== undefined;
