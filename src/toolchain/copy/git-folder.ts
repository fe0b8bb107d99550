// Gives a copy a .git of its own, so that a build can ask git for a version and cannot write to the user's.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { namesIn } from '../../source/read.ts';
import { askGit } from '../../system/git.ts';
import { codeOf } from '../../util/errors.ts';
import { removeAll } from './mirror.ts';

const OF_CHECKOUT = /^(HEAD|index|sharedindex\..*)$/;
const OF_REPOSITORY = /^(refs|packed-refs|reftable|shallow|info)$/;
/** The settings that say how to read it. The others may hold a token, or a path that leads back to the user's files. */
const KEPT_SETTINGS =
  /^(core\.(repositoryformatversion|filemode|symlinks|ignorecase|precomposeunicode|autocrlf|eol|abbrev)|extensions\.(objectformat|refstorage))$/;
/** The copy's files have the user's sizes and times and nothing else, so git is to go by those. */
const OWN_SETTINGS = ['[core]', 'checkStat = minimal', 'trustctime = false', '[gc]', 'auto = 0'];

/** `from` is a repository, a linked worktree or a submodule. The objects are not copied: git reads them where they are. */
export function copyGitFolder(from: string, to: string): void {
  const target = join(to, '.git');
  removeAll(target);
  const [own, common] = askGit(from, 'rev-parse', '--git-dir', '--git-common-dir').split('\n');
  if (!own || !common) return;
  mkdirSync(join(target, 'objects/info'), { recursive: true });
  writeFileSync(join(target, 'objects/info/alternates'), `${resolve(from, common, 'objects')}\n`);
  copySome(resolve(from, own), target, OF_CHECKOUT);
  copySome(resolve(from, common), target, OF_REPOSITORY);
  writeFileSync(join(target, 'config'), `${[...settingsOf(from), ...OWN_SETTINGS].join('\n')}\n`);
}

function copySome(from: string, to: string, wanted: RegExp): void {
  const filter = (path: string) => !path.endsWith('.lock');
  for (const name of namesIn(from).filter((each) => wanted.test(each))) {
    try {
      cpSync(join(from, name), join(to, name), {
        recursive: true,
        dereference: true,
        preserveTimestamps: true,
        filter,
      });
    } catch (error) {
      // The user's git is at work in the same moment.
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
}

function settingsOf(repository: string): string[] {
  return askGit(repository, 'config', '--local', '--list', '-z')
    .split('\0')
    .flatMap((entry) => {
      const [key = '', value = 'true'] = entry.split('\n');
      const [section, name] = key.split('.');
      if (KEPT_SETTINGS.test(key)) return [`[${section}]`, `${name} = ${JSON.stringify(value)}`];
      if (key !== 'remote.origin.url' || !/^(https?:\/\/|ssh:\/\/|[\w.-]+@)/.test(value)) return [];
      // Some builds put the address into their output.
      return ['[remote "origin"]', `url = ${JSON.stringify(value.replace(/(?<=^https?:\/\/)[^/]*@/, ''))}`];
    });
}
