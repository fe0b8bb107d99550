// What the manifests of Copilot CLI and Cursor have in common: fields that give paths to skills, agents and servers.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Problem } from '../core/problem.ts';
import { parseMarkdown } from '../source/frontmatter.ts';
import type { SourceNode } from '../source/node.ts';
import { namedPath, namesIn, readDoc } from '../source/read.ts';
import { readText } from '../source/text.ts';
import { validate } from '../source/validate.ts';
import { isDirectory, isFile, isInside, upFrom } from '../util/files.ts';
import { validatorOf } from '../util/on-demand.ts';
import { oneOrMore } from './expect.ts';
import { type Host, readHostServer } from './host-server.ts';
import type { Component, PluginPart, ReadContext } from './plugin.ts';
import { readSkill, SKILL_FILE, type Skill } from './skill.ts';

/** Holds a value against one definition of host-plugin.schema.json. */
export const hasShape = (node: SourceNode, shape: string, problems: Problem[]): boolean =>
  validate(node, validatorOf(`host-plugin.${shape}`), problems).valid;

/** Where a field's paths lead. A field that is absent gives the first of `defaults` that exists. */
export function findPaths(field: SourceNode, defaults: string[], { dir, problems }: ReadContext): string[] {
  if (field.value === undefined) {
    const paths = defaults.map((path) => join(dir, path));
    return paths.filter((path) => existsSync(path)).slice(0, 1);
  }
  return oneOrMore(field).flatMap((node) => {
    if (node.text === undefined) return [];
    // Of a pattern such as skills/*, only the folder before it is looked at.
    const star = node.text.indexOf('*');
    const path = resolve(dir, star < 0 ? node.text : node.text.slice(0, node.text.lastIndexOf('/', star) + 1));
    if (isInside(dir, path) && existsSync(path)) return path;
    if (isInside(dir, path)) return namedPath(node, dir, problems, /\.\w+$/.test(path) ? 'file' : 'folder') ?? [];
    const message = `${node.label}: ${node.text} leads out of the folder that is installed`;
    problems.push({ rule: 'field.value', at: node.valuePlace, message, fix: 'move it into the plugin' });
    return [];
  });
}

/** Skills lie at any depth below these paths, but not inside another skill. */
export function readSkills(paths: string[], { tree, problems }: ReadContext): Skill[] {
  const files = paths.flatMap((path) => {
    if (isFile(path)) return basename(path) === SKILL_FILE ? path : [];
    // The tree does not follow links, so the first two levels are also looked at directly.
    const near = ['.', ...namesIn(path)].map((name) => join(path, name, SKILL_FILE)).filter(isFile);
    const isInSkill = (file: string) =>
      upFrom(dirname(file), path)
        .slice(1, -1)
        .some((folder) => isFile(join(folder, SKILL_FILE)));
    return [...near, ...tree.namedUnder(path, SKILL_FILE).filter((file) => !isInSkill(file))];
  });
  return [...new Set(files)].flatMap((file) => readSkill(file, problems) ?? []);
}

/** The Markdown files at these paths, or directly in them. Whether their frontmatter parses is for the host's rules. */
export function readComponents(kind: Component['kind'], paths: string[], problems: Problem[]): Component[] {
  const files = paths.flatMap((path) => (isDirectory(path) ? namesIn(path).map((name) => join(path, name)) : path));
  const pages = files.filter((file) => file.endsWith('.md') && !/^readme/i.test(basename(file)) && isFile(file));
  return pages.flatMap((file) => {
    const source = readText(file, problems);
    if (!source) return [];
    const markdown = parseMarkdown(source, []);
    const name = basename(file).replace(/(\.agent)?\.md$/, '');
    return { kind, name, file, markdown, description: markdown.frontmatter?.at('description').text };
  });
}

/** `sources` are files, or mappings that stand in the manifest. */
export function readServers(
  sources: (string | SourceNode)[],
  host: Host,
  { dir, problems }: ReadContext,
): Pick<PluginPart, 'servers' | 'incomplete'> {
  const roots = sources.map((source) => (typeof source === 'string' ? readDoc(source, problems) : source));
  const mappings = roots.flatMap(
    (root) => (root?.at('mcpServers').value === undefined ? root : root.at('mcpServers')) ?? [],
  );
  const declared = mappings.flatMap(({ entries }) => entries).filter(([name]) => name !== '$schema');
  const servers = declared.flatMap(([name, node]) => {
    if (!hasShape(node, 'server', problems)) return [];
    const server = readHostServer(name, node, dir, host);
    const message = `server ${name} has neither command nor url`;
    if (!server) problems.push({ rule: 'field.missing', at: node.place, message, fix: 'give it one of the two' });
    return server ?? [];
  });
  return { servers, incomplete: roots.includes(undefined) || servers.length < declared.length };
}
