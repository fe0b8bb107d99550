// What a repository's release does to a package beyond packing it, as far as its manifests and scripts tell.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../../core/problem.ts';
import { topOf } from '../../plugin/own-packages.ts';
import type { LocalPackage } from '../../plugin/packages.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { releaseScripts } from '../../plugin/release-scripts.ts';

/** A release script that only does these changes nothing that a pack would not. */
const ONLY_CHECKS_AND_BUILDS =
  /^\s*((npm|pnpm|yarn|bun)( run)? (build|compile|test|lint|typecheck|check|clean|format)(:\w+)?|tsc|vitest|jest|eslint)\b[^&;|]*$/;
const OPTIONAL_FILE = /^(readme|licen[sc]e|notice|changelog)|\.md$|[*!{]/i;

/** Why packing alone does not give what is published, if it does not. `built` is where the package was built. */
export function assembledBy({ manifest }: LocalPackage, built?: string): string | undefined {
  if (manifest.at('publishConfig', 'directory').text) return 'it is published from a folder that its release makes';
  const steps = manifest.at('scripts', 'prepublishOnly').text?.split(/&&|;/) ?? [];
  if (steps.some((step) => !ONLY_CHECKS_AND_BUILDS.test(step)))
    return 'its prepublishOnly script, which the gate does not run, may complete it';
  const scripts = manifest
    .at('scripts')
    .textsBelow.map(({ text }) => text)
    .join('\n');
  const unmade =
    built &&
    manifest
      .at('files')
      .texts.find(
        (entry) =>
          !OPTIONAL_FILE.test(entry) && !existsSync(join(built, entry)) && scripts.includes(entry.replace(/\/$/, '')),
      );
  return unmade ? `only another of its scripts makes ${unmade}` : undefined;
}

/** Whether anything says that the package goes to a registry. A plugin's may be there only for its host to run. */
export function isReleased(local: LocalPackage, plugin: Plugin): boolean {
  const isListed = existsSync(join(plugin.dir, 'server.json'));
  return isListed || /publish|twine/.test(releaseScripts(local.dir, topOf(plugin)));
}

/** pnpm, Yarn and Bun turn these ranges into versions as they pack. npm does not. */
export function leftInByNpm(local: LocalPackage, plugin: Plugin): Problem[] {
  const range = local.manifest.at('dependencies').members.find(({ text = '' }) => /^(workspace|catalog):/.test(text));
  if (!range) return [];
  const release = releaseScripts(local.dir, topOf(plugin));
  if (
    !/(?<![\w-])(?<!yarn )npm publish/.test(release) ||
    /(pnpm|yarn|bun|changeset|lerna)\b.{0,80}\b(publish|pack)\b/.test(release)
  )
    return [];
  return [
    {
      rule: 'package.publish',
      at: range.place,
      message: `${local.name} is released with npm publish, which leaves ${range.text} in its manifest, and then nobody can install it`,
      fix: "publish it with the workspace's package manager, such as pnpm publish",
    },
  ];
}
