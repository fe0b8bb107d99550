import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { isDirectory, upFrom } from '../../../util/files.ts';
import { isObject } from '../../../util/json.ts';
import { getOrMake, memoised } from '../../../util/memo.ts';
import { withoutDuplicates } from '../../names.ts';
import { type FileTree, repositoryRoot } from '../../tree.ts';
import type { Listing } from '../../unlisted.ts';
import { checkManifest, checkName } from './manifest.ts';
import { componentPath, isPresent } from './paths.ts';
import { hasShape, readJson } from './shape.ts';

/** Claude Code takes these only from Anthropic's repositories, and files cannot show whose a repository is. */
const OFFICIAL = new Set(
  `claude-code-marketplace claude-code-plugins claude-plugins-official claude-plugins-community claude-community
  anthropic-marketplace anthropic-plugins agent-skills anthropic-agent-skills knowledge-work-plugins life-sciences
  claude-for-legal claude-for-financial-services financial-services-plugins first-party-plugins healthcare`.split(
    /\s+/,
  ),
);
const IMPERSONATES =
  /official.{0,200}(claude|anthropic)|(claude|anthropic).{0,200}official|^(claude|anthropic)[^a-z0-9]*(marketplace|plugins)/i;
const REMOTE_SOURCES = ['github', 'url', 'git-subdir', 'npm', 'archive', 'command'];

export interface Marketplace extends Listing {
  file: string;

  official: boolean;
  /** The entries whose plugins are folders of this repository. */
  local: LocalEntry[];
  /** Those that no local plugin carries. */
  problems: Problem[];
}

interface LocalEntry {
  dir: string;
  node: SourceNode;
  problems: Problem[];
}

/** By tree, so that each file is read once however many plugins it lists, and again after a fix. */
const marketplacesOf = memoised((_: FileTree) => new Map<string, Marketplace | undefined>());

export function marketplaceIn(dir: string, tree: FileTree): Marketplace | undefined {
  const file = join(dir, '.claude-plugin', 'marketplace.json');
  return getOrMake(marketplacesOf(tree), dir, () => (isPresent(file) ? readMarketplace(dir, file) : undefined));
}

/** Those in a folder and above it: a plugin is the same whether the user points at it or at its repository. */
export function marketplacesOver(dir: string, tree: FileTree): Marketplace[] {
  return upFrom(dir, repositoryRoot(dir) ?? tree.dir).flatMap((folder) => marketplaceIn(folder, tree) ?? []);
}

function readMarketplace(dir: string, file: string): Marketplace {
  const problems: Problem[] = [];
  const root = readJson(file, problems, 'manifest');
  const official = OFFICIAL.has(root?.at('name').text ?? '');
  const local: LocalEntry[] = [];
  if (!root) return { file, official, local, folders: [], problems };
  hasShape(root, 'marketplace', problems);
  if (!official) checkOwnName(root.at('name'), problems);
  const entries = root.at('plugins').items;
  const names = entries.map((entry) => entry.at('name')).filter(({ text }) => text);
  withoutDuplicates('plugin', names, (name) => [name.text ?? '', name.place], problems);
  for (const node of entries) {
    const own: Problem[] = [];
    checkManifest(node, { listed: true, official }, own);
    if (isObject(node.value)) hasShape(node, 'entry', own);
    const kind = node.at('source', 'source').text ?? '';
    if (REMOTE_SOURCES.includes(kind)) hasShape(node.at('source'), `source.${kind}`, own);
    const folder = localFolder(node.at('source'), root.at('metadata', 'pluginRoot'), dir, own);
    if (folder) local.push({ dir: realpathSync.native(folder), node, problems: own });
    else problems.push(...own);
  }
  return { file, root, official, local, folders: local.map((entry) => entry.dir), problems };
}

function checkOwnName(name: SourceNode, problems: Problem[]): void {
  if (IMPERSONATES.test(name.text ?? '')) {
    const message = `the name ${name.text} is reserved: Claude Code treats it as one of Anthropic's marketplaces`;
    problems.push({ rule: 'claude.name', at: name.valuePlace, message, fix: 'name it after its owner' });
  } else checkName(name, { listed: true, official: true }, problems);
}

function localFolder(source: SourceNode, pluginRoot: SourceNode, dir: string, problems: Problem[]): string | undefined {
  const name = source.text ?? '';
  const base = pluginRoot.text;
  if (base === undefined || !/^[^./\\][^/\\]*$/.test(name)) return componentPath(source, dir, 'folder', problems);
  // Unlike other paths, this one may leave out its ./
  const ofRoot: Problem[] = [];
  if (!componentPath(pluginRoot, dir, 'folder', ofRoot)) return void problems.push(...ofRoot);
  const folder = resolve(dir, base, name);
  return isDirectory(folder) ? folder : componentPath(source, resolve(dir, base), 'folder', problems);
}

const COMPONENTS = ['skills', 'commands', 'agents', 'hooks', 'outputStyles', 'themes'];

/** Where an entry and the plugin's own manifest disagree. */
export function checkEntry(entry: SourceNode, manifest: SourceNode | undefined, problems: Problem[]): void {
  const hooks = entry.at('hooks');
  if (hooks.text !== undefined || Array.isArray(hooks.value)) {
    const message = `${hooks.label}: Claude Code loads an entry's hooks only if they are written in the entry itself`;
    problems.push({
      rule: 'field.type',
      at: hooks.valuePlace,
      message,
      fix: 'move them to hooks/hooks.json in the plugin',
    });
  }
  if (!manifest) return;
  const declared = COMPONENTS.find((field) => entry.at(field).value !== undefined);
  if (entry.at('strict').value === false && declared) {
    problems.push({
      rule: 'marketplace.conflict',
      at: entry.at('strict').place,
      message: `the plugin has its own plugin.json, so an entry with strict: false and ${declared} does not load`,
      fix: `remove strict, or move ${declared} to plugin.json`,
    });
  }
  const listed = entry.at('version');
  const own = manifest.at('version').text;
  if (listed.text && own && listed.text !== own) {
    problems.push({
      rule: 'marketplace.version',
      at: listed.valuePlace,
      message: `the entry says version ${listed.text}, but Claude Code uses the ${own} in plugin.json`,
      fix: 'make the two agree, or remove the version from the entry',
    });
  }
}
