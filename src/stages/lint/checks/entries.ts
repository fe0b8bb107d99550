import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { Format } from '../../../core/report.ts';
import { defineRules, error } from '../../../core/rules.ts';
import type { Check } from '../../../plugin/check.ts';
import { type Entry, entriesOf, hasSetupHook, isCopiedFromGit, mayBeBuilt } from '../../../plugin/entry.ts';
import { topOf } from '../../../plugin/own-packages.ts';
import type { Plugin } from '../../../plugin/plugin.ts';
import { gitignore } from '../../../plugin/tree.ts';
import { namesIn } from '../../../source/read.ts';
import { matchingGlobs } from '../../../system/glob.ts';
import { isInside, readIfExists, relativePath, upFrom } from '../../../util/files.ts';
import { nearest } from '../../../util/text.ts';
import { declaredServers } from '../declared-servers.ts';

export const rules = defineRules('lint', {
  'entry.ignored': error("A server's entry file is git-ignored, in a plugin that is installed from git."),
  'entry.missing': error("A server's entry file does not exist, and nothing builds it."),
});

const INSTALLED = /(^|\/)(node_modules|\.?venv)\//;

export const check: Check = ({ plugin, fromFiles }) =>
  declaredServers(plugin).flatMap(({ server, format }) =>
    // A server of plugin-gate.yaml ships to nobody, and its own start says what is missing.
    server.chosen && !fromFiles ? [] : entriesOf(server).flatMap((entry) => judge(entry, format, plugin) ?? []),
  );

function judge({ file, node }: Entry, format: Format | undefined, plugin: Plugin): Problem | undefined {
  const path = relativePath(plugin.dir, file);
  if (!isInside(topOf(plugin), file) || INSTALLED.test(path) || plugin.files.includes(file)) return undefined;
  const isBuilt = mayBeBuilt(file, plugin);
  const isFromGit = isCopiedFromGit(format, plugin.dir) || (format === 'oz0' && !isBuilt);
  if (isFromGit && matchingGlobs(`the .gitignore of ${file}`, () => isGitIgnored(file, plugin))) {
    return {
      rule: 'entry.ignored',
      at: node.valuePlace,
      message: `${path} is git-ignored, so an install from git has no server to start`,
      fix: `take ${path} out of .gitignore and commit it, or start a published package`,
      severity: hasSetupHook(plugin) ? 'warning' : undefined,
    };
  }
  if (isBuilt || existsSync(file) || existsSync(`${file}.exe`)) return undefined;
  const near = nearest(basename(file), namesIn(dirname(file)));
  return {
    rule: 'entry.missing',
    at: node.valuePlace,
    message: `the entry file ${path} does not exist, and nothing builds it`,
    fix: near
      ? `change it to ${relativePath(plugin.dir, join(dirname(file), near))}`
      : 'correct the path, or name the command that makes it as build in plugin-gate.yaml',
    severity: hasSetupHook(plugin) ? 'warning' : undefined,
  };
}

/** By the repository's own .gitignore files, since the file need not exist. The nearest with an opinion decides. */
function isGitIgnored(file: string, plugin: Plugin): boolean {
  // Only the plugin's own files are known to be tracked or not.
  if (!isInside(plugin.dir, file) || file === plugin.dir) return false;
  for (const dir of upFrom(dirname(file), topOf(plugin))) {
    const patterns = gitignore(readIfExists(join(dir, '.gitignore')) ?? '');
    // A plugin in an ignored folder is not installed from this repository.
    if (dir !== plugin.dir && isInside(dir, plugin.dir) && patterns.ignores(`${relativePath(dir, plugin.dir)}/`))
      return false;
    const { ignored, unignored } = patterns.test(relativePath(dir, file));
    if (ignored || unignored) return ignored;
  }
  return false;
}
