// By default, git on Windows checks out a symbolic link as a text file that holds the link's target.
import { lstatSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { startOf } from '../../../core/problem.ts';
import { defineRules, warning } from '../../../core/rules.ts';
import type { Check } from '../../../plugin/check.ts';
import { isCopiedFromGit } from '../../../plugin/entry.ts';
import { isInside, relativePath, upFrom } from '../../../util/files.ts';
import { listSome } from '../../../util/text.ts';

export const rules = defineRules('lint', {
  'skill.symlink': warning('A skill is behind a symbolic link, which git on Windows checks out as a plain text file.'),
});

export const check: Check = ({ plugin: { parts, dir } }) => {
  const skills = parts.filter(({ format }) => isCopiedFromGit(format, dir)).flatMap((part) => part.skills ?? []);
  const files = skills.map(({ markdown }) => markdown.source.file).filter((file) => isInside(dir, file));
  const linked = [...new Set(files)].filter((file) => linkTo(file, dir));
  const [first] = linked;
  if (!first) return [];
  const link = relativePath(dir, linkTo(first, dir) ?? first);
  const names = listSome(linked.map((file) => basename(dirname(file))));
  return [
    {
      rule: 'skill.symlink',
      at: startOf(first),
      message: `${link} is a symbolic link, which git on Windows turns into a text file, so users there do not get ${names}`,
      fix: 'commit real files in place of the links',
    },
  ];
};

/** The first symbolic link on the way from the file up to the plugin's folder. */
function linkTo(file: string, dir: string): string | undefined {
  const paths = [file, ...upFrom(dirname(file), dir)].filter((path) => path !== dir);
  return paths.find((path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink());
}
