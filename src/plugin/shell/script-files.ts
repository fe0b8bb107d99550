// Whether the files that a hook or an inline command runs are there, and can be run.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import type { Problem } from '../../core/problem.ts';
import { namesIn } from '../../source/read.ts';
import { readText } from '../../source/text.ts';
import { hasOnlyLfInGit, isExecutableInGit } from '../../system/git-index.ts';
import { isFile, relativePath } from '../../util/files.ts';
import { nearest, shellWord } from '../../util/text.ts';
import type { LintSubject } from '../check.ts';
import { repositoryRoot } from '../tree.ts';
import { isOfPlugin, OF_ANY_PROJECT, type PluginScript, type Script } from './scripts.ts';

const FOR_WINDOWS = /\.(cmd|bat|ps1|exe)$/i;

export function checkScriptFiles(scripts: Script[], { plugin, wasBuilt }: LintSubject): Problem[] {
  const own = scripts.filter(isOfPlugin);
  const problems = [
    ...scripts.filter((script) => !isOfPlugin(script)).flatMap(relative),
    ...own.filter(({ file }) => !wasBuilt?.(file) && !wasBuilt?.(`${file}.js`)).flatMap(missing),
  ];
  const run = own.filter(({ file, runBy }) => runBy !== 'interpreter' && isFile(file) && !FOR_WINDOWS.test(file));
  if (run.length === 0) return problems;
  const root = repositoryRoot(plugin.dir);
  for (const file of new Set(run.map((script) => script.file))) {
    const uses = run.filter((script) => script.file === file);
    const direct = uses.find(({ runBy }) => runBy === 'itself');
    const path = relativePath(plugin.dir, file);
    if (direct) problems.push(...notExecutable({ ...direct, path }, root ? isExecutableInGit(root, file) : undefined));
    const isRunByShell = uses.some(({ runBy }) => runBy === 'shell');
    if (uses[0]) problems.push(...crlf(uses[0], isRunByShell).filter(() => !hasOnlyLfInGit(file)));
  }
  return problems;
}

function relative({ subject, at, path, folders, isLater }: Script): Problem[] {
  const variable = Object.entries(folders).find(([, folder]) => isFile(join(folder, path)))?.[0];
  if (!variable || OF_ANY_PROJECT.test(path)) return [];
  return [
    {
      rule: 'hook.relative-path',
      at,
      message: `${subject} looks for ${path} in the user's project, not in the plugin`,
      fix: `change it to "\${${variable}}/${posix.normalize(path)}"`,
      severity: isLater ? 'warning' : undefined,
    },
  ];
}

function missing({ subject, at, path, file, runBy, isLater }: PluginScript): Problem[] {
  // Node.js adds the ending itself.
  if (runBy === 'interpreter' ? existsSync(file) || isFile(`${file}.js`) : isFile(file)) return [];
  const near = nearest(
    basename(file),
    namesIn(dirname(file)).filter((name) => name !== basename(file)),
  );
  return [
    {
      rule: 'hook.script-missing',
      at,
      message: `${subject} runs ${path}, which is not in the plugin`,
      fix: near ? `change it to ${posix.join(posix.dirname(path), near)}` : `add ${path}, or correct the path`,
      severity: isLater ? 'warning' : undefined,
    },
  ];
}

function notExecutable({ subject, at, path, file }: PluginScript, inGit: boolean | undefined): Problem[] {
  const recorded = inGit !== undefined;
  if (inGit ?? (process.platform === 'win32' || (statSync(file).mode & 0o100) !== 0)) return [];
  const word = shellWord(path);
  return [
    {
      rule: 'hook.not-executable',
      at,
      message: `${subject} runs ${path}, which is not executable${recorded ? ' in git' : ''}`,
      fix: `in the plugin's folder, run: chmod +x ${word}${recorded ? ` && git add --chmod=+x ${word}` : ''}`,
    },
  ];
}

/** A shell trips on any CR. Another interpreter minds only the one that ends the #! line. */
function crlf({ file, subject }: PluginScript, isRunByShell: boolean): Problem[] {
  // What is not text is a compiled program.
  const source = readText(file, []);
  if (!source) return [];
  const shebang = /^#!.*\r?/.exec(source.text)?.[0];
  const isShell = isRunByShell || shebang === undefined || /\b(ba|z|da)?sh\b/.test(shebang);
  const offset = (isShell ? source.text : `${shebang}\n`).indexOf('\r\n');
  if (offset < 0) return [];
  return [
    {
      rule: 'hook.crlf',
      at: source.placeAt(offset),
      message: `${subject.replace('the', 'a')} runs this script, and its CRLF line ends fail on macOS and Linux`,
      fix: 'save it with LF line ends',
      edit: { kind: 'resave', source, as: 'lf' },
    },
  ];
}
