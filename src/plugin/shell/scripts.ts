// The files that a hook or an inline command runs.
import { basename, isAbsolute, join } from 'node:path';
import type { Place } from '../../core/problem.ts';

const SHELLS = /^(bash|sh|zsh|dash|source|\.)$/;
const INTERPRETERS = /^(node|bun|deno|tsx|python[\d.]*|uv|ruby|perl|php|pwsh)$/;
const PREFIXES = /^(exec|env|command|\w+=.*)$/s;
/** After one of these comes code, a module or a value, and the script can no longer be told. */
const HIDES_SCRIPT = /^-[cempr]$|^-\w*c$|^--(eval|print|with|directory|project|python|require|import|loader|env-file)$/;
/** A variable, perhaps with a default, and then a path with nothing left to expand. */
const FROM_VARIABLE = /^\$(?:\{(\w+)(?::?[-?][^/]{0,200})?\}|(\w+))\/([^$*?{[\\`]+)$/;
/** Made on the user's machine. */
const INSTALLED = /(^|\/)(node_modules|\.?venv)\//;
/** A project may well have a file of such a name too, and the command may mean that one. */
export const OF_ANY_PROJECT =
  /^(\.\/)?(gradlew|mvnw|manage\.py|setup\.py|index\.js|main\.py|\.?[\w-]*\.env|\.(claude|cursor)\/.*)$/;

/** Where a command stands, and what its variables lead to. */
export interface Caller {
  /** As in "the hook runs…". */
  subject: string;
  at: Place;
  /** The folder of each variable that names one of the plugin's. */
  folders: Record<string, string>;
  /** The folder that it starts in, where that is one of the plugin's. */
  startsIn?: string;
}

export interface Script extends Caller {
  /** As written, after the variable. */
  path: string;
  /** Undefined for a relative path that leads into the user's project. */
  file?: string;
  program: string;
  runBy: 'itself' | 'shell' | 'interpreter';
  /** Something runs before it, which may make the file or test for it. */
  isLater: boolean;
}

export type PluginScript = Script & { file: string };

export const isOfPlugin = (script: Script): script is PluginScript => script.file !== undefined;

function runnerOf(program: string): Script['runBy'] {
  const name = program.includes('$') ? '' : basename(program);
  if (SHELLS.test(name)) return 'shell';
  return INTERPRETERS.test(name) ? 'interpreter' : 'itself';
}

/** `commands` are those of one line, each as its words. */
export function scriptsIn(commands: string[][], caller: Caller): Script[] {
  const changesFolder = commands.some(([program]) => program === 'cd' || program === 'pushd');
  return commands.flatMap((words, index) => {
    const [program = '', ...rest] = words.slice(words.findIndex((word) => !PREFIXES.test(word)));
    const runBy = runnerOf(program);
    const word = (runBy === 'itself' ? program : scriptAmong(rest, runBy))?.replaceAll('${/}', '/') ?? '';
    const script = { ...caller, program: basename(program), runBy, isLater: index > 0 };
    const [, braced, plain, path = word] = FROM_VARIABLE.exec(word) ?? [];
    const folder = Object.entries(caller.folders).find(([name]) => name === (braced ?? plain))?.[1];
    if (INSTALLED.test(path)) return [];
    if (folder !== undefined) return { ...script, path, file: join(folder, path) };
    const isPath = runBy === 'itself' ? word.includes('/') : /[./]/.test(word);
    const isRelative = isPath && /^[\w.][\w./-]*$/.test(word) && !isAbsolute(word) && !changesFolder;
    if (!isRelative) return [];
    if (caller.startsIn === undefined || OF_ANY_PROJECT.test(path)) return { ...script, path };
    return { ...script, path, file: join(caller.startsIn, path) };
  });
}

function scriptAmong(words: string[], runBy: Script['runBy']): string | undefined {
  for (const word of words) {
    // For a shell, -e only stops at the first error.
    if (HIDES_SCRIPT.test(word) && !(runBy === 'shell' && word === '-e')) return undefined;
    if (word !== 'run' && !word.startsWith('-')) return word;
  }
  return undefined;
}
