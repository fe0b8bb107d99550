// The commands in Claude Code's and Codex's hooks.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, posix, resolve } from 'node:path';
import type { Problem } from '../../../../core/problem.ts';
import type { Rules } from '../../../../core/rules.ts';
import type { SourceNode } from '../../../../source/node.ts';
import { namesIn, readDoc } from '../../../../source/read.ts';
import { readText } from '../../../../source/text.ts';
import { isFile } from '../../../../util/files.ts';
import { nearest, shellWord } from '../../../../util/text.ts';
import type { Check } from '../../../check.ts';
import type { Plugin } from '../../../plugin.ts';
import { type Recorded, recordedByGit, type Script, scriptsOf } from '../hook-scripts.ts';
import { handlersIn, hasHooks, standardHooksFile } from '../hooks.ts';
import { inlineIn, oneOrMany } from '../paths.ts';
import { withRootQuoted } from '../shell.ts';

export const rules = {
  'hook.script-missing': {
    stage: 'lint',
    severity: 'error',
    summary: 'A hook runs a file that the plugin does not have.',
  },
  'hook.not-executable': {
    stage: 'lint',
    severity: 'error',
    summary: 'A hook runs a script directly, and the script is not executable.',
  },
  'hook.crlf': {
    stage: 'lint',
    severity: 'error',
    summary: "A hook's script has CRLF line ends, which fail on macOS and Linux.",
  },
  'hook.unquoted-root': {
    stage: 'lint',
    severity: 'warning',
    summary: "A hook's shell command has the plugin's root outside quotes, so a space in that path breaks it.",
  },
} as const satisfies Rules;

const FOR_WINDOWS = /\.(cmd|bat|ps1|exe)$/i;

export const check: Check = ({ plugin, wasBuilt }) => {
  const problems: Problem[] = [];
  const handlers = handlersOf(plugin, problems).filter(
    (handler) => handler.at('type').text === 'command' && handler.at('shell').text !== 'powershell',
  );
  problems.push(...handlers.flatMap(unquotedRoot));
  const scripts = handlers.flatMap((handler) => scriptsOf(handler, plugin.dir));
  problems.push(...scripts.filter(({ file }) => !wasBuilt?.(file) && !wasBuilt?.(`${file}.js`)).flatMap(missing));
  const run = scripts.filter(({ file, runBy }) => runBy !== 'interpreter' && isFile(file) && !FOR_WINDOWS.test(file));
  if (run.length === 0) return problems;
  const recorded = recordedByGit(plugin.dir, [...new Set(run.map(({ path }) => path))]);
  for (const file of new Set(run.map((script) => script.file))) {
    const uses = run.filter((script) => script.file === file);
    const direct = uses.find(({ runBy }) => runBy === 'itself');
    if (direct) problems.push(...notExecutable(direct, recorded.get(file)));
    if (recorded.get(file)?.hasCrlf !== false)
      problems.push(
        ...crlf(
          file,
          uses.some(({ runBy }) => runBy === 'shell'),
        ),
      );
  }
  return problems;
};

/** Claude's were read with its manifest. A file that both hosts read counts once. */
function handlersOf({ parts, dir }: Plugin, problems: Problem[]): SourceNode[] {
  const claude = parts.find(hasHooks)?.hooks ?? { files: [], handlers: [] };
  const field = parts.find(({ format }) => format === 'codex')?.manifest?.at('hooks');
  if (!field) return claude.handlers;
  const named = oneOrMany(field).flatMap(({ text }) => (text === undefined ? [] : resolve(dir, text)));
  const files = [...new Set(field.value === undefined ? [standardHooksFile(dir)] : named)];
  const roots = files
    .filter((file) => isFile(file) && !claude.files.includes(file))
    .flatMap((file) => readDoc(file, problems) ?? []);
  const events = [...roots, ...inlineIn(field)].map((root) => (root.at('hooks').value ? root.at('hooks') : root));
  return [...claude.handlers, ...events.flatMap(handlersIn)];
}

function unquotedRoot(handler: SourceNode): Problem[] {
  const node = handler.at('command');
  if (node.text === undefined || handler.at('args').value !== undefined) return [];
  const value = withRootQuoted(node.text);
  if (value === node.text) return [];
  return [
    {
      rule: 'hook.unquoted-root',
      at: node.valuePlace,
      message: "the plugin's root is not in quotes, so the hook fails where that path has a space",
      fix: 'put the variable in double quotes',
      edit: { kind: 'set', node, value },
    },
  ];
}

function missing({ node, path, file, runBy, isLater }: Script): Problem[] {
  // Node.js adds the ending itself.
  if (runBy === 'interpreter' ? existsSync(file) || isFile(`${file}.js`) : isFile(file)) return [];
  const near = nearest(
    basename(file),
    namesIn(dirname(file)).filter((name) => name !== basename(file)),
  );
  return [
    {
      rule: 'hook.script-missing',
      at: node.valuePlace,
      message: `the hook runs ${path}, which is not a file of the plugin`,
      fix: near ? `change it to ${posix.join(posix.dirname(path), near)}` : `add ${path}, or correct the path`,
      severity: isLater ? 'warning' : undefined,
    },
  ];
}

function notExecutable({ node, path, file }: Script, recorded: Recorded | undefined): Problem[] {
  if (recorded?.isExecutable ?? (process.platform === 'win32' || (statSync(file).mode & 0o100) !== 0)) return [];
  const word = shellWord(path);
  return [
    {
      rule: 'hook.not-executable',
      at: node.valuePlace,
      message: `the hook runs ${path}, which is not executable${recorded ? ' as git has it' : ''}`,
      fix: `in the plugin's folder, run: chmod +x ${word}${recorded ? ` && git add --chmod=+x ${word}` : ''}`,
    },
  ];
}

/** A shell trips on any CR. Another interpreter minds only the one that ends the #! line. */
function crlf(file: string, isRunByShell: boolean): Problem[] {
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
      message: 'a hook runs this script, and its CRLF line ends fail on macOS and Linux',
      fix: 'save it with LF line ends',
      edit: { kind: 'resave', source, as: 'lf' },
    },
  ];
}
