// Packs and installs a server's package: beside the other stages where that disturbs no running server, or else after them.
import { type LocalPackage, readPackage } from '../../plugin/packages.ts';
import { type Site, whereWritable } from '../../toolchain/copy/site.ts';
import { NotInstalled, type Packages, type PackedInstall, type Packer } from '../../toolchain/language.ts';
import { LANGUAGES } from '../../toolchain/languages.ts';
import { contextOf } from '../../toolchain/prepare.ts';
import type { LiveContext, PluginRun } from '../context.ts';
import type { Published } from './shipped.ts';

export async function resolveAhead({ plugin, toolchain }: PluginRun, { local }: Published): Promise<void> {
  const packer = await findPackages(local)?.loadPacker();
  packer?.resolveAhead?.(local, contextOf(plugin, toolchain));
}

export function installPublished({ plugin, toolchain }: LiveContext, published: Published): Promise<PackedInstall> {
  return whereWritable(plugin, toolchain, async (site) => {
    const { packer, built } = await findPacker(published, site);
    return packer.installPacked(built, published.extras, contextOf(site.plugin, toolchain));
  });
}

/** Undefined where packing has to wait until the tree's servers are no longer in use. */
export async function installIfHarmless(
  context: LiveContext,
  published: Published,
): Promise<PackedInstall | undefined> {
  const { plugin, toolchain } = context;
  const isHarmless = await whereWritable(plugin, toolchain, async (site) => {
    const { packer, built } = await findPacker(published, site);
    return packer.onlyReads(built, contextOf(site.plugin, toolchain));
  });
  return isHarmless ? installPublished(context, published) : undefined;
}

/** `built` is the package as it lies at the site. */
async function findPacker({ local }: Published, site: Site): Promise<{ packer: Packer; built: LocalPackage }> {
  const packages = findPackages(local);
  const built = readPackage(site.moved(local.manifest.file));
  if (!packages || !built) throw new NotInstalled('its manifest is gone after the build', '');
  return { packer: await packages.loadPacker(), built };
}

const findPackages = ({ registry }: LocalPackage): Packages | undefined =>
  LANGUAGES.find(({ packages }) => packages?.registry === registry)?.packages;
