import type { Plugin } from '../../plugin/plugin.ts';
import type { Share } from '../../stages/context.ts';

/** Deals the work out in turn. Every shard works out the same deal from the same files. */
export function sharesOf(plugins: Plugin[], { index, total }: { index: number; total: number }): Map<Plugin, Share> {
  const shares = new Map<Plugin, Share>();
  let turn = -1;
  const isMine = () => turn % total === index - 1;
  for (const plugin of plugins) {
    turn++;
    const share: Share = { isPrimary: isMine(), evals: new Map() };
    let isFirst = true;
    // The first unit goes with the plugin, whose servers are up anyway. `isolate: none` needs the state before it.
    const next = (sharesState: boolean) => {
      if (!isFirst && !sharesState) turn++;
      isFirst = false;
      return isMine();
    };
    for (const { name, definition } of plugin.evals) {
      if (definition?.isolate === 'case' && definition.target.kind !== 'trace') {
        const mine = [...definition.cases.keys()].filter(() => next(false));
        if (mine.length > 0) share.evals.set(name, mine);
      } else if (next(definition?.isolate === 'none')) {
        share.evals.set(name, undefined);
      }
    }
    if (share.isPrimary || share.evals.size > 0) shares.set(plugin, share);
  }
  return shares;
}
