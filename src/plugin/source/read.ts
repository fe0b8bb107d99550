import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Problem } from '../../report/problem.ts';
import { isDirectory, isFile, relativePath } from '../../support/files.ts';
import { nearest } from '../../support/text.ts';
import { parseJson } from './json.ts';
import type { Spot } from './spot.ts';
import { readText } from './text.ts';
import { parseToml } from './toml.ts';
import { parseYaml } from './yaml.ts';

/** The root of a JSON, TOML or YAML file, by its name. Undefined, with a problem added, where it does not parse. */
export function readDoc(file: string, problems: Problem[]): Spot | undefined {
  const source = readText(file, problems);
  if (!source) return undefined;
  if (file.endsWith('.json')) return parseJson(source, problems);
  return file.endsWith('.toml') ? parseToml(source, problems) : parseYaml(source, problems);
}

/** `STEM.yaml` or `STEM.yml`, whichever exists. */
export function findYaml(stem: string): string | undefined {
  return [`${stem}.yaml`, `${stem}.yml`].find(isFile);
}

export function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir).sort();
  } catch {
    return [];
  }
}

/** The file or folder that a field names, from `base`. Where it is missing, a problem points at the nearest one. */
export function namedPath(
  spot: Spot,
  base: string,
  problems: Problem[],
  kind: 'file' | 'folder' = 'file',
): string | undefined {
  const written = spot.text;
  if (written === undefined) return undefined;
  const exists = kind === 'file' ? isFile : isDirectory;
  const path = resolve(base, written);
  if (exists(path)) return path;
  const siblings = namesIn(dirname(path)).filter((name) => exists(join(dirname(path), name)));
  const near = nearest(
    basename(path),
    siblings.filter((name) => !isNamedBeside(spot, name)),
  );
  const better = near && `${written.startsWith('./') ? './' : ''}${relativePath(base, join(dirname(path), near))}`;
  problems.push({
    rule: 'file.missing',
    at: spot.valuePlace,
    message: `${spot.label}: the ${kind} ${written} does not exist`,
    fix: better ? `change it to ${better}` : `create ${written}, or correct the path`,
    edit: better ? { kind: 'set', spot, value: better } : undefined,
  });
  return undefined;
}

/** A file that the same list already names is not the one that was meant. */
const isNamedBeside = (spot: Spot, name: string): boolean =>
  spot.parent.items.some(({ text = '' }) => basename(text) === name);
