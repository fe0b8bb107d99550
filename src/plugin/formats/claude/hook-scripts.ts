import { basename, join } from 'node:path';
import type { SourceNode } from '../../../source/node.ts';
import { askGit } from '../../../system/git.ts';
import { ROOT_VARIABLE, simpleCommands } from './shell.ts';

const SHELLS = /^(bash|sh|zsh|dash|source|\.)$/;
const INTERPRETERS = /^(node|bun|deno|tsx|python[\d.]*|uv|ruby|perl|php|pwsh)$/;
const PREFIXES = /^(\w+=.*|exec|env|then|else|do|\{)$/s;
const FROM_ROOT = new RegExp(`^${ROOT_VARIABLE.source}/([^$*?{[\\\\]+)$`);
/** Made on the user's machine. */
const INSTALLED = /(^|\/)(node_modules|\.?venv)\//;

/** A file of the plugin that a hook runs. */
export interface Script {
  node: SourceNode;
  /** From the plugin's folder. */
  path: string;
  file: string;
  runBy: 'itself' | 'shell' | 'interpreter';
  /** Something runs before it, which may make the file or test for it. */
  isLater: boolean;
}

function runnerOf(program: string): Script['runBy'] {
  const name = FROM_ROOT.test(program) ? '' : basename(program);
  if (SHELLS.test(name)) return 'shell';
  return INTERPRETERS.test(name) ? 'interpreter' : 'itself';
}

export function scriptsOf(handler: SourceNode, dir: string): Script[] {
  const node = handler.at('command');
  const args = handler.at('args');
  if (node.text === undefined) return [];
  const commands =
    args.value === undefined ? simpleCommands(node.text) : [[node.text, ...args.items.map(({ text }) => text ?? '')]];
  return commands.flatMap((words, index) => {
    const [program = '', ...rest] = words.slice(words.findIndex((word) => !PREFIXES.test(word)));
    const runBy = runnerOf(program);
    const word = runBy === 'itself' ? program : rest.find((each) => each !== 'run' && !/^-[a-bd-z]$|^--/.test(each));
    const path = FROM_ROOT.exec(word ?? '')?.[1];
    if (path === undefined || INSTALLED.test(path)) return [];
    return { node, path, file: join(dir, path), runBy, isLater: index > 0 };
  });
}

export interface Recorded {
  isExecutable: boolean;
  hasCrlf: boolean;
}

/** What git has of the files, which is what users install. A checkout on Windows shows neither mode nor line ends. */
export function recordedByGit(dir: string, paths: string[]): Map<string, Recorded> {
  const output = askGit(dir, '--literal-pathspecs', 'ls-files', '-z', '--stage', '--eol', '--', ...paths);
  const rows = [...output.matchAll(/(?:^|\0)100(\d{3}) [^\t\0]*\ti\/([\w-]*) [^\t\0]*\t([^\0]*)/g)];
  return new Map(
    rows.map(([, mode, ends, path = '']) => [
      join(dir, path),
      { isExecutable: mode === '755', hasCrlf: ends !== 'lf' },
    ]),
  );
}
