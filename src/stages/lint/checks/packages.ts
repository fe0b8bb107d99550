import { basename, dirname, join } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import { defineRules, error, warning } from '../../../core/rules.ts';
import type { Check } from '../../../plugin/check.ts';
import { entriesOf } from '../../../plugin/entry.ts';
import { isDependency, ownPackage, topOf } from '../../../plugin/own-packages.ts';
import { declaresWorkspace, type LocalPackage, packagesAbove } from '../../../plugin/packages.ts';
import type { Plugin } from '../../../plugin/plugin.ts';
import { isPinned } from '../../../plugin/server.ts';
import { isFile, isInside, upFrom } from '../../../util/files.ts';
import { type Declared, declaredServers } from '../declared-servers.ts';

export const rules = defineRules('lint', {
  'package.unpinned': warning("A server runs a third party's package at no fixed version."),
  'package.range': error('An oz0 manifest gives an npm package a range of versions.'),
  'lock.missing': warning(
    'A project in an oz0 plugin has no `uv.lock` or `package-lock.json`, which oz0 needs to install it.',
  ),
});

const LOCKS = {
  npm: { name: 'package-lock.json', command: 'npm install --package-lock-only' },
  pypi: { name: 'uv.lock', command: 'uv lock' },
};

export const check: Check = ({ plugin }) => [
  ...declaredServers(plugin).flatMap((declared) => unpinned(declared, plugin) ?? []),
  ...oz0Projects(plugin).flatMap((local) => missingLock(local, plugin) ?? []),
];

function unpinned({ server: { launch, node }, format }: Declared, plugin: Plugin): Problem | undefined {
  // The registry's own rules cover a server.json.
  if (!format || !node || launch.kind !== 'package' || isPinned(launch) || basename(node.file) === 'server.json')
    return undefined;
  const { registry, name, version = '' } = launch;
  const named = [node.at('package'), ...node.at('args').items].find(({ text }) => text?.includes(name));
  const at = named?.valuePlace ?? node.place;
  const fix = `pin one version, as in ${name}${registry === 'npm' ? '@' : '=='}1.2.3`;
  const isRange = registry === 'npm' && /^([\^~<>=*]|v?\d|x$)/i.test(version);
  if (format === 'oz0' && isRange && node.at('package').text)
    return { rule: 'package.range', at, message: `${name}@${version} is a range, which oz0 refuses`, fix };
  if (ownPackage(launch, plugin) || isDependency(launch, plugin)) return undefined;
  const message = `${name} is not pinned, so users may run a version that was never tested`;
  return { rule: 'package.unpinned', at, message, fix };
}

/** The plugin's own project, and those in it that its servers run from. */
function oz0Projects(plugin: Plugin): LocalPackage[] {
  const part = plugin.parts.find(({ format }) => format === 'oz0');
  if (!part) return [];
  const folders = (part.servers ?? []).flatMap((server) => {
    const { launch } = server;
    if (launch.kind !== 'command') return [];
    const flag = launch.args.findIndex((word) => /^--(directory|project|prefix)$/.test(word));
    const named = flag < 0 ? '.' : (launch.args[flag + 1] ?? '.');
    return [join(launch.cwd, named), ...entriesOf(server).map(({ file }) => dirname(file))];
  });
  const inside = new Set([plugin.dir, ...folders].filter((dir) => isInside(plugin.dir, dir)));
  const packages = [...inside].flatMap((dir) => packagesAbove(dir, plugin.dir));
  // A file that only holds a tool's settings is no project.
  return packages.filter(({ name, dependencies }) => name !== undefined || dependencies.length > 0);
}

function missingLock({ registry, dir, manifest }: LocalPackage, plugin: Plugin): Problem | undefined {
  const { name, command } = LOCKS[registry];
  const isShipped = (file: string) => (isInside(plugin.dir, file) ? plugin.files.includes(file) : isFile(file));
  const isWorkspace = (folder: string) => packagesAbove(folder, folder).some(declaresWorkspace);
  const covers = (folder: string) => isShipped(join(folder, name)) && (folder === dir || isWorkspace(folder));
  if (upFrom(dir, topOf(plugin)).some(covers)) return undefined;
  const isIgnored = isFile(join(dir, name));
  return {
    rule: 'lock.missing',
    at: (registry === 'npm' ? manifest.at('name') : manifest.at('project')).place,
    message: `${name} is ${isIgnored ? 'git-ignored' : 'missing'}, and oz0 cannot install the project without it`,
    fix: isIgnored ? `take ${name} out of .gitignore, and commit it` : `run ${command}, and commit ${name}`,
  };
}
