// The same on a repository of yours. `--file` names one of its source files, which is edited in a clone.
import { execFileSync } from 'node:child_process';
import { basename, dirname } from 'node:path';
import { released, today } from '../edits.mjs';

export const size = 1;
export const needsNetwork = true;
export const isOfOneSize = true;

const askGit = (file, ...args) => execFileSync('git', args, { cwd: dirname(file), encoding: 'utf8' }).trim();
const findRoot = (file) => askGit(file, 'rev-parse', '--show-toplevel');
const findPath = (file) => askGit(file, 'ls-files', '--full-name', basename(file));

export const title = (_, { file }) => `after an edit: ${basename(findRoot(file))}`;

export function ours(dir, _, { file }) {
  execFileSync('git', ['clone', '--quiet', findRoot(file), dir]);
  return today(dir, findPath(file));
}

export const peers = (dir, _, { file }) => [released(dir, findPath(file))];
