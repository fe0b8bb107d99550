// Hosts keep an installed plugin by its version, so a change that leaves that as it is reaches nobody.
import { join } from 'node:path';
import { HOST_TITLES } from '../core/hosts.ts';
import type { Problem } from '../core/problem.ts';
import type { Plugin, PluginPart } from '../plugin/plugin.ts';
import type { SourceNode } from '../source/node.ts';
import { readDoc } from '../source/read.ts';
import { isFile, relativePath, upFrom } from '../util/files.ts';
import { pathsUnder } from '../util/sorted-paths.ts';
import { listSome } from '../util/text.ts';
import type { Base } from './base.ts';

/** They are copied too, and no host or user of the plugin reads them. */
const NOT_USED =
  /^(docs?|evals?|examples|benchmarks?)\/|(^|\/)(tests?|__tests__)\/|\.(test|spec)\.\w+$|^(?!SKILL)[^/]+\.md$|^(LICEN[CS]E|NOTICE|plugin-gate\.|tools\.listing)|^\.(?!mcp\.json|lsp\.json|\w+-plugin\/plugin\.json)/;
/** These tools raise the version after a change is merged. */
const RELEASE_TOOLS = ['release-please-config.json', '.changeset/config.json', '.releaserc', '.releaserc.json'];

export async function unchangedVersion(plugin: Plugin, changed: string[], base: Base): Promise<Problem[]> {
  const { dir, root } = plugin;
  const isOfInnerPlugin = (file: string) =>
    upFrom(file, dir).some((folder) => folder !== dir && isFile(join(folder, '.claude-plugin/plugin.json')));
  const shipped = pathsUnder(changed, dir)
    .filter((file) => !NOT_USED.test(relativePath(dir, file)) && !isOfInnerPlugin(file))
    .map((file) => relativePath(dir, file));
  if (shipped.length === 0 || RELEASE_TOOLS.some((name) => isFile(join(root, name)))) return [];
  for (const part of plugin.parts) {
    const version = versionOf(part);
    if (!version || (part.format !== 'claude' && part.format !== 'codex')) continue;
    await base.exportFiles([version.file]);
    if (atBase(version, base) !== version.text) continue;
    return [
      {
        rule: 'change.version',
        at: version.valuePlace,
        message: `${listSome(shipped, 3)} changed and the version is still ${version.text}, so ${HOST_TITLES[part.format]} does not update installed copies`,
        fix:
          part.format === 'claude'
            ? 'raise the version, or remove it so that each commit counts as a new version'
            : 'raise the version',
      },
    ];
  }
  return [];
}

const versionOf = ({ manifest, entry }: PluginPart): SourceNode | undefined =>
  [manifest, entry].map((each) => each?.at('version')).find((node) => node?.text);

/** A marketplace's entry is found by its name, since it may have moved. */
function atBase({ file, parent }: SourceNode, base: Base): string | undefined {
  const twin = base.twinOf(file);
  const root = isFile(twin) ? readDoc(twin, []) : undefined;
  const owners = parent.path.length === 0 ? [root] : root?.at('plugins').items;
  return owners?.find((owner) => owner?.at('name').text === parent.at('name').text)?.at('version').text;
}
