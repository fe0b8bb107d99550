import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Options } from '../core/options.ts';
import { VERSION } from '../core/version.generated.ts';
import { topOf } from '../plugin/own-packages.ts';
import { PROJECT_FILES } from '../plugin/packages.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { isPinned, type ServerSpec } from '../plugin/server.ts';
import { isFile, relativePath, upFrom } from '../util/files.ts';

/** Undefined where the run has nothing to install. */
export function cacheKey(plugins: Plugin[], options: Options): string | undefined {
  const needs = new Set([...plugins.flatMap(needsOf), ...(options.oz0Sha256 ? [options.oz0Sha256] : [])]);
  if (needs.size === 0) return undefined;
  const identity = JSON.stringify([[...needs].sort(), options.kotoba, options.shard, process.env.ImageOS]);
  return `plugin-gate-${VERSION}-${process.platform}-${process.arch}-${hash('sha256', identity).slice(0, 32)}`;
}

function needsOf(plugin: Plugin): string[] {
  const sources = plugin.uses.flatMap(({ source }) => (source && /[#@][\da-f]{40}$/.test(source) ? source : []));
  const runsCode =
    plugin.settings.build || plugin.drill || plugin.servers.some(({ launch }) => launch.kind !== 'remote');
  sources.push(...hostsOf(plugin));
  if (!runsCode) return sources;
  const top = topOf(plugin);
  const above = upFrom(plugin.dir, top).flatMap((dir) => PROJECT_FILES.map((name) => join(dir, name)));
  const below = plugin.files.filter((file) => PROJECT_FILES.includes(basename(file)));
  const files = [...above, ...below].filter(isFile);
  return [
    ...sources,
    ...(plugin.settings.build ? [`build ${plugin.settings.build.command}`] : []),
    ...plugin.servers.flatMap(installedFor),
    ...files.map((file) => `${relativePath(top, file)} ${hash('sha256', readFileSync(file))}`),
  ];
}

/** A host with no version is released most days, and its entry must not outlive that for long. */
function hostsOf({ settings }: Plugin): string[] {
  const today = new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
  return (settings.loadIn ?? []).map((host) => (/@\d/.test(host) ? host : `${host} ${today}`));
}

function installedFor({ launch, chosen }: ServerSpec): string[] {
  if (launch.kind === 'kotoba') return ['kotoba'];
  if (launch.kind === 'package' && (chosen || isPinned(launch)))
    return [`${launch.registry}:${launch.name}${launch.extras ?? ''}@${launch.version}`];
  return launch.kind === 'command' && /^(uvx?|npx)$/.test(launch.command) ? [launch.args.join(' ')] : [];
}
