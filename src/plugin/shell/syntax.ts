// Has each language's own checker read a plugin's scripts. None of them runs a line of the script.
import { availableParallelism } from 'node:os';
import type { Problem } from '../../core/problem.ts';
import { readText } from '../../source/text.ts';
import { findOnPath } from '../../system/environment.ts';
import { runProgram } from '../../system/run-program.ts';
import { isFile, readIfExists } from '../../util/files.ts';
import { mapLimited } from '../../util/map-limited.ts';
import { excerpt } from '../../util/text.ts';
import type { PluginScript } from './scripts.ts';

const LIMIT_MS = 30_000;

/** Prints the first error of each file as FILE, line, message and source, with tabs between them. */
const PYTHON_CHECK = `
import sys
for name in sys.argv[1:]:
    try:
        compile(open(name, "rb").read(), name, "exec", dont_inherit=True)
    except SyntaxError as error:
        print(name, error.lineno or 1, error.msg, (error.text or "").strip().split("\\n")[0], sep="\\t")
    except ValueError:
        pass
`;

/** What a newer Python than this machine's may well accept. */
export const NEWER_PYTHON =
  /f-string|exception types must be|(^|[\t ])(type \w+[ [][^\n]{0,200}=|(def|class) \w+\[|except\*|match .{1,200}:$)|\bt["']/m;
/** Older versions of Node.js do not tell a module by its syntax. */
const OTHER_MODULE_KIND = /outside a module|Unexpected token 'export'|only valid in async functions and the top level/;

interface Checker {
  command: string;
  flags: string[];
  /** Its groups are the line and the message. */
  error: RegExp;
}

const CHECKERS = {
  shell: { command: 'bash', flags: ['-O', 'extglob', '-n'], error: /: line (\d+): ((?:syntax error|unexpected).*)/ },
  node: { command: process.execPath, flags: ['--check'], error: /:(\d+)\r?\n[\s\S]{0,2000}?^SyntaxError: (.*)/m },
  ruby: { command: 'ruby', flags: ['--disable-gems', '-c'], error: /:(\d+): (.*)/ },
  php: {
    command: 'php',
    flags: ['-n', '-l'],
    error: /^(?=.{0,500} on line (\d+))(?:PHP )?Parse error: {1,2}(.{0,400}) in /m,
  },
} satisfies Record<string, Checker>;

type Language = keyof typeof CHECKERS | 'python';

const PROGRAMS: [Language, RegExp][] = [
  ['shell', /^(bash|sh|dash|source|\.)$/],
  ['node', /^node$/],
  ['python', /^(python[\d.]*|uv)$/],
  ['ruby', /^ruby$/],
  ['php', /^php$/],
];

export type CheckedScript = Pick<PluginScript, 'file' | 'program' | 'runBy' | 'subject'> & Pick<Problem, 'severity'>;

function languageOf({ file, program, runBy }: CheckedScript): Language | undefined {
  // A checker quotes the file, so it gets only what the gate may read itself.
  const text = readText(file, [])?.text;
  if (text === undefined) return undefined;
  const shebang = /^#!(.*)/.exec(text)?.[1];
  const names = runBy === 'itself' ? (shebang?.split(/[\s/]+/) ?? []) : [program];
  const language = PROGRAMS.find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0];
  if (language === 'python' && program === 'uv' && !file.endsWith('.py')) return undefined;
  return language === 'node' && /\.[cm]?tsx?$/.test(file) ? undefined : language;
}

/** Of two entries for one file, the first counts. A language whose checker is not here is passed over. */
export async function checkSyntax(all: CheckedScript[]): Promise<Problem[]> {
  const scripts = all
    .filter(({ file }, index) => all.findIndex((other) => other.file === file) === index && isFile(file))
    .map((script) => ({ ...script, language: languageOf(script) }));
  const python = scripts.filter(({ language }) => language === 'python');
  const jobs = scripts.flatMap(({ language, ...script }) =>
    language && language !== 'python' ? () => checkOne(script, CHECKERS[language]) : [],
  );
  if (python.length > 0) jobs.unshift(() => checkPython(python));
  return (await mapLimited(jobs, availableParallelism(), (job) => job())).flat();
}

async function outputOf(command: string, args: string[]): Promise<string> {
  // On Windows, bash may be the one of a Linux subsystem, which cannot read our paths.
  const isUsable = command === process.execPath || (process.platform !== 'win32' && findOnPath(command));
  return isUsable ? (await runProgram({ command, args, timeoutMs: LIMIT_MS, capture: 'both' })).output : '';
}

async function checkOne(script: CheckedScript, { command, flags, error }: Checker): Promise<Problem[]> {
  // Its line ends have a finding of their own.
  if (command === 'bash' && readIfExists(script.file)?.includes('\r\n')) return [];
  const output = await outputOf(command, [...flags, script.file]);
  const [, line, message = ''] = error.exec(output) ?? [];
  const isMistake = line !== undefined && !OTHER_MODULE_KIND.test(message) && !message.startsWith('warning');
  // The bash 3.2 of macOS refuses much that every later one takes.
  if (isMistake && command === 'bash' && /version [1-3]\./.test(await outputOf(command, ['--version']))) return [];
  return isMistake ? [problemOf(script, Number(line), message)] : [];
}

async function checkPython(scripts: CheckedScript[]): Promise<Problem[]> {
  const output = await outputOf('python3', [
    '-I',
    '-S',
    '-W',
    'ignore',
    '-c',
    PYTHON_CHECK,
    ...scripts.map(({ file }) => file),
  ]);
  return output.split('\n').flatMap((row) => {
    const [file, line, message = ''] = row.split('\t');
    const script = scripts.find((each) => each.file === file);
    return script && !NEWER_PYTHON.test(row) ? problemOf(script, Number(line), message) : [];
  });
}

function problemOf({ file, subject, severity }: CheckedScript, line: number, message: string): Problem {
  return {
    rule: 'script.syntax',
    at: { file, line, column: 1 },
    message: `${subject.replace('the', 'a')} runs this script, and it does not parse: ${excerpt(message, 160)}`,
    fix: 'correct it at or just above this line',
    severity,
  };
}
