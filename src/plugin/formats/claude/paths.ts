import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { namedPath } from '../../../source/read.ts';
import { isDirectory, isFile, lstatOf } from '../../../util/files.ts';
import { isObject } from '../../../util/json.ts';
import { oneOrMore } from '../../expect.ts';

/** What a path must lead to: a folder, anything, or a file with one of these endings. */
export type Target = 'folder' | 'any' | string[];

/** True of a dangling link too, so that reading it says what is wrong. */
export const isPresent = (path: string): boolean => lstatOf(path) !== undefined;

/** Where a path in a manifest leads. Undefined for what is not text, and for a path that leads nowhere useful. */
export function componentPath(node: SourceNode, dir: string, target: Target, problems: Problem[]): string | undefined {
  const written = node.text;
  if (written === undefined) return undefined;
  const refuse = (why: string, fix: string, edit?: Problem['edit']): undefined => {
    problems.push({ rule: 'claude.path', at: node.valuePlace, message: `${node.label}: ${why}`, fix, edit });
  };
  if (written === '') return refuse('the path is empty', 'write a path that starts with ./');
  if (isAbsolute(written) || written.split(/[\\/]/).includes('..'))
    return refuse(
      `${written} may lead out of the folder that is installed`,
      'keep the files inside it, and write the path from ./ with no ..',
    );
  const path = resolve(dir, written);
  if (Array.isArray(target) && isDirectory(path))
    return refuse(`${written} is a folder, but only files are allowed here`, `list each ${target[0]} file in it`);
  if (Array.isArray(target) && !target.some((ending) => written.endsWith(ending)))
    return refuse(`${written} does not end with ${target.join(' or ')}`, `name a ${target[0]} file`);
  if (target === 'folder' && isFile(path))
    return refuse(`${written} is a file, but only folders are allowed here`, 'name the folder that holds it');
  const isFolder = target === 'folder' || (target === 'any' && !/\.\w+$/.test(written));
  if (!existsSync(path)) return namedPath(node, dir, problems, isFolder ? 'folder' : 'file');
  if (!written.startsWith('./') && !(written === '.' && target === 'folder')) {
    const value = written === '.' ? './' : `./${written}`;
    refuse(`${written} does not start with ./`, `change it to ${value}`, { kind: 'set', node, value });
  }
  return path;
}

export function componentPaths(field: SourceNode, dir: string, target: Target, problems: Problem[]): string[] {
  return oneOrMore(field).flatMap((node) => componentPath(node, dir, target, problems) ?? []);
}

/** The configurations that a field holds in place, beside any paths. */
export const inlineIn = (field: SourceNode): SourceNode[] => oneOrMore(field).filter(({ value }) => isObject(value));
