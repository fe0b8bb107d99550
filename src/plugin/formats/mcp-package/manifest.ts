// What server.json and the MCPB manifest have in common.

import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import { parseJson } from '../../../source/json.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readText } from '../../../source/text.ts';
import { idOf } from '../../host-server.ts';
import { type LocalPackage, unscoped } from '../../packages.ts';
import type { FileTree } from '../../tree.ts';

export interface Marker {
  name: string;
  /** Tells a file that does not parse. */
  words: RegExp;
  matches(root: SourceNode): boolean;
}

/** Many unrelated files have these names, so only the content tells. */
export function foldersWithMarker(tree: FileTree, { name, words, matches }: Marker): string[] {
  const isMarker = (file: string) => {
    const problems: Problem[] = [];
    const source = readText(file, problems);
    const root = source && parseJson(source, problems);
    if (root) return matches(root);
    // A place past the start means that the file was read, and only its encoding is wrong.
    const isMisencoded = !source && problems.some(({ at }) => at.line > 1 || at.column > 1);
    return words.test(isMisencoded ? readFileSync(file, 'latin1') : (source?.text ?? ''));
  };
  return tree.named(name).filter(isMarker).map(dirname);
}

/** The same whichever manifest starts the package, so that adding one breaks no eval. */
export const serverId = (name: string): string => idOf(unscoped(name));

/** A value that a release script replaces, such as `{{VERSION}}`. */
export const isTemplate = (text: string): boolean => /[{$%]|^<.*>$|^__|^0\.0\.0|placeholder|^[A-Z_]+$/.test(text);

/** The variable through which a user gives a value: `--api-key` becomes `API_KEY`. */
export function variableName(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/\W+/g, '_');
  return words.replace(/^[_\d]+/, '').toUpperCase() || 'VALUE';
}

export function checkSameVersion(node: SourceNode, local: LocalPackage | undefined, problems: Problem[]): void {
  const written = node.text;
  const actual = local?.version;
  if (!written || !actual || written === actual || isTemplate(written) || isTemplate(actual)) return;
  problems.push({
    rule: 'package.version',
    at: node.valuePlace,
    message: `${node.label} is ${written}, but the package ${local?.name ?? 'here'} is at ${actual}`,
    fix: `set it to ${actual}, unless the release does that`,
  });
}
