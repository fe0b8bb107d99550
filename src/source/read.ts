import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { orUndefined } from '../util/errors.ts';
import { isDirectory, isFile, relativePath } from '../util/files.ts';
import { nearest } from '../util/text.ts';
import { parseJson } from './json.ts';
import type { SourceNode } from './node.ts';
import { notePath } from './noted-paths.ts';
import type { ProblemList } from './problem.ts';
import { readText } from './text.ts';
import { parseToml } from './toml.ts';
import { parseYaml } from './yaml.ts';

/** The root of a JSON, TOML or YAML file, by its name. Undefined, with a problem added, where it does not parse. */
export function readDoc(file: string, problems: ProblemList): SourceNode | undefined {
  const source = readText(file, problems);
  if (!source) return undefined;
  if (/\.json$/i.test(file)) return parseJson(source, problems);
  return file.endsWith('.toml') ? parseToml(source, problems) : parseYaml(source, problems);
}

/** `STEM.yaml` or `STEM.yml`, whichever exists. */
export function findYaml(stem: string): string | undefined {
  return [`${stem}.yaml`, `${stem}.yml`].find(isFile);
}

export function namesIn(dir: string): string[] {
  return orUndefined(() => readdirSync(dir).sort()) ?? [];
}

/** The file or folder that a field names, from `base`. Where it is missing, a problem points at the nearest one. */
export function namedPath(
  node: SourceNode,
  base: string,
  problems: ProblemList,
  kind: 'file' | 'folder' = 'file',
): string | undefined {
  const written = node.text;
  if (written === undefined) return undefined;
  const exists = kind === 'file' ? isFile : isDirectory;
  const path = resolve(base, written);
  // The files of a folder are noted as they are read.
  if (!isDirectory(path)) notePath(path);
  if (exists(path)) return path;
  const siblings = namesIn(dirname(path)).filter((name) => exists(join(dirname(path), name)));
  const near = nearest(
    basename(path),
    siblings.filter((name) => !isNamedBeside(node, name)),
  );
  const better = near && `${written.startsWith('./') ? './' : ''}${relativePath(base, join(dirname(path), near))}`;
  problems.push({
    rule: 'file.missing',
    at: node.valuePlace,
    message: `${node.label}: the ${kind} ${written} does not exist`,
    fix: better ? `change it to ${better}` : `create ${written}, or correct the path`,
    edit: better ? { kind: 'set', node, value: better } : undefined,
  });
  return undefined;
}

/** A file that the same list already names is not the one that was meant. */
const isNamedBeside = (node: SourceNode, name: string): boolean =>
  node.parent.items.some(({ text = '' }) => basename(text) === name);
