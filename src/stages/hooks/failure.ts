// Whether what a hook said shows a fault of its own, or only something that this machine or the sample lacks.
import { basename, isAbsolute, join } from 'node:path';
import type { SkipCode } from '../../core/report.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { NEWER_PYTHON } from '../../plugin/shell/syntax.ts';
import { outsideCause } from '../../servers/causes.ts';
import { causeIn, variablesNamedIn } from '../../servers/guess/wants.ts';
import { isInside, readIfExists } from '../../util/files.ts';
import { escapeRegExp } from '../../util/secrets.ts';
import type { HookRun, InstalledPlugin } from './installed.ts';

export type Failure =
  /** Each `what` is a line of its output. */
  | { kind: 'own-file' | 'crash' | 'suspect'; what: string }
  | { kind: 'package'; what: string; name: string }
  /** `what` reads on from "since ". */
  | { kind: 'outside'; what: string; code: SkipCode };

const NOT_FOUND =
  /No such file|ENOENT|not found|cannot open|can't open|Cannot find module|Permission denied|could not find/i;
const PATH = /(?<![\w:/$])(?:\.{0,2}\/|\w[\w.-]{0,200}\/)[\w@./-]{1,1000}/g;
const NO_MODULE = /No module named '([\w.]+)'|Cannot find (?:package|module) \\?['"]((?:@[\w.-]+\/)?\w[\w.-]*)/;
const NO_PROGRAM =
  /(?:^|: )([\w.+-]+): (?:command )?not found$|env: .([\w.+-]+).: No such file|execvp ([\w.+-]+): No such|spawn(?:Sync)? ([\w.+-]+) ENOENT|\/([\w.+-]+): bad interpreter/m;
/** No event and no machine causes these. */
const BUG =
  /\b(Syntax|Reference|Name|Import|Indentation|UnboundLocal)Error\b|[Ss]yntax error|unexpected EOF|Bad substitution|unbound variable|parameter not set|Illegal option|jq: error.{0,200}(compile|is not defined)|name '\w+' is not defined|cannot import name|\[\[: not found|source: not found/;
/** An error that nothing caught, as the usual runtimes end with it. */
const UNCAUGHT =
  /^Traceback \(most recent call last\)|^Node\.js v\d+|^Bun v\d|^panic: |panicked at |Segmentation fault|^jq: error/m;
const OF_A_HOST =
  /^(CLAUDE_(PLUGIN_(ROOT|DATA)|PROJECT_DIR|ENV_FILE|TOOL_\w+)|PLUGIN_(ROOT|DATA)|GEMINI_PROJECT_DIR|TOOL_\w+)$/;

export function failureOf(run: HookRun, plugin: Plugin, installed: InstalledPlugin): Failure | undefined {
  const hasEndedWell = run.exitCode === 0;
  // Many hooks catch their error and hand it to the host as a message. A long answer may only be about errors.
  const said = `${run.stderr}\n${run.stdout.length < 600 ? run.stdout : ''}`;
  const lines = said.split('\n').map((line) => line.trim());
  const lineWith = (pattern: RegExp) => lines.findLast((line) => pattern.test(line)) ?? '';
  const outside = (what: string, code: SkipCode = 'not-installed'): Failure => ({ kind: 'outside', what, code });

  const lost = lines.find((line) => NOT_FOUND.test(line) && namesOwnFile(line, plugin, installed));
  if (lost) return { kind: 'own-file', what: lost };
  const module = NO_MODULE.exec(said)?.slice(1).find(Boolean);
  if (module && isOwnModule(module, plugin)) return { kind: 'own-file', what: lineWith(NO_MODULE) };
  if (module && isDocumented(module, plugin))
    return outside(`it needs the package ${module}, which its users are told to install`);
  if (module)
    return hasEndedWell && !UNCAUGHT.test(run.stderr)
      ? undefined
      : { kind: 'package', what: lineWith(NO_MODULE), name: module };

  const program = NO_PROGRAM.exec(run.stderr)?.slice(1).find(Boolean);
  if (program && program !== 'source') {
    const isOwn = plugin.files.some((file) => basename(file) === program && !file.includes('/bin/'));
    return isOwn
      ? { kind: 'own-file', what: lineWith(NO_PROGRAM) }
      : outside(`it needs ${program}, which the sandbox does not have`);
  }
  if (/SyntaxError/.test(said) && /File "/.test(said) && NEWER_PYTHON.test(said))
    return outside('it may need a newer Python');
  if (outsideCause(run.stderr) === 'network' || /dns error|Failed to (download|fetch)/.test(run.stderr))
    return hasEndedWell ? undefined : outside('it needs the network', 'no-sandbox');

  const unset = /\b([A-Z][A-Z\d_]+): (?:unbound variable|parameter not set)/.exec(said)?.[1];
  const wanted = unset ? [unset] : variablesNamedIn(run.stderr);
  const lacksVariable = wanted.length > 0 && !wanted.some((name) => OF_A_HOST.test(name));
  if (lacksVariable && run.exitCode !== 0 && run.exitCode !== 2)
    return outside(`it asks for ${wanted.join(', ')}`, 'missing-variable');
  const isUncaught = UNCAUGHT.test(run.stderr);
  // A hook that lints the user's code may quote such an error as its reason to block.
  const quotesProject = run.stderr.includes(`${installed.project}/`) && !run.stderr.includes(installed.root);
  if (BUG.test(run.stderr) && !quotesProject && !lacksVariable) return { kind: 'crash', what: lineWith(BUG) };
  if (isUncaught) {
    const what = causeIn(run.stderr) ?? lineWith(UNCAUGHT);
    if (/in _execute_child/.test(run.stderr)) return outside('it needs a program that the sandbox does not have');
    // The sample project and home have few files.
    const isOfCircumstance = NOT_FOUND.test(what) || /CalledProcessError|Command failed|EROFS|Read-only/.test(what);
    return { kind: isOfCircumstance || hasEndedWell ? 'suspect' : 'crash', what };
  }
  if (
    !hasEndedWell &&
    /not installed|\binstall\b|is required|not (found|available) (in|on) (your )?PATH/i.test(run.stderr)
  )
    return outside(`it asks for something to be installed: ${run.stderr.split('\n')[0]}`);
  return undefined;
}

/** A path in the installed plugin, or one that would lead to a file of it from the plugin's folder. */
function namesOwnFile(line: string, plugin: Plugin, { root }: InstalledPlugin): boolean {
  // A shell and Python start their messages with the script's own name.
  const message = line.replace(/^\S+: (line )?\d+: /, '');
  return (message.match(PATH) ?? []).some((path) => {
    if (isAbsolute(path) && isInside(join(root, '..'), path))
      return !/\/(node_modules|\.?venv)\//.test(path) || /Cannot find/.test(line);
    const inPlugin = join(plugin.dir, path.replace(/^.*\/home\/project\//, ''));
    return /\.(sh|py|[cm]?[jt]s|rb)$|^\/hooks\//.test(path) && plugin.files.includes(inPlugin);
  });
}

function isOwnModule(module: string, { name, dir, files }: Plugin): boolean {
  const [top = ''] = module.split('.');
  const bare = (text: string) => text.replaceAll('-', '_');
  if ([name, basename(dir)].map(bare).includes(top)) return true;
  const isNamed = new RegExp(`/${escapeRegExp(top)}(\\.py$|/[^/]+\\.py$)`);
  return files.some((file) => isNamed.test(file.slice(dir.length)));
}

function isDocumented(module: string, { dir }: Plugin): boolean {
  const [top = ''] = module.split('.');
  const told = new RegExp(`\\binstall\\b.{0,200}(${escapeRegExp(top).replace(/_/g, '[-_]')}|requirements)`, 'i');
  return told.test(readIfExists(join(dir, 'README.md')) ?? '');
}
