// Whether what a hook said shows a fault of its own, or only something that this machine or the sample lacks.
import { basename } from 'node:path';
import type { SkipCode } from '../../core/report.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { NEWER_PYTHON } from '../../plugin/shell/syntax.ts';
import { anyOf, outsideCause, UNCAUGHT } from '../../servers/causes.ts';
import { causeIn, variablesNamedIn } from '../../servers/guess/wants.ts';
import type { HookRun, InstalledPlugin } from './installed.ts';
import { isDocumented, isOwnModule, namesOwnFile, readmeOf } from './own-files.ts';

export type Failure =
  /** Each `what` is a line of its output. */
  | { kind: 'own-file' | 'crash' | 'suspect'; what: string }
  | { kind: 'package'; what: string; name: string }
  /** `what` reads on from "since ". */
  | { kind: 'outside'; what: string; code: SkipCode };

const NOT_FOUND =
  /No such file|ENOENT|not found|cannot open|can't open|Cannot find module|Permission denied|could not find/i;
const NO_MODULE = /No module named '([\w.]+)'|Cannot find (?:package|module) \\?['"]((?:@[\w.-]+\/)?\w[\w.-]*)/;
const NO_PROGRAM =
  /(?:^|: )([\w.+-]+): (?:command )?not found$|env: .([\w.+-]+).: No such file|execvp ([\w.+-]+): No such|spawn(?:Sync)? ([\w.+-]+) ENOENT|\/([\w.+-]+): bad interpreter/m;
/** No event and no machine causes these. */
const BUG = anyOf(
  /\b(Syntax|Reference|Name|Import|Indentation|UnboundLocal)Error\b|\w'? is not defined|cannot import name|\w is not a function/,
  /syntax error|unexpected EOF|Bad substitution|unbound variable|parameter not set|: Illegal option -o/,
  /: (\[.{0,200}|source): (command )?not found|\[: missing|grep: (Unmatched|Invalid|brackets|parenthes)|sed: -e expression/,
  /jq: error.{0,200}compile|error: (unrecognized arguments|the following arguments are required)/,
);
/** One that the hook caught and printed. A file of the user's that is not there may give the same. */
const CAUGHT = /Cannot (read|destructure) propert|\b(Type|Key|Attribute)Error\b|object has no attribute/;
const OF_A_HOST =
  /^(CLAUDE_(PLUGIN_(ROOT|DATA)|PROJECT_DIR|ENV_FILE|TOOL_\w+)|PLUGIN_(ROOT|DATA)|GEMINI_PROJECT_DIR|TOOL_\w+)$/;
/** What users set, or their terminal does. Any other name that is not set is the script's own slip. */
const OF_A_USER =
  /_(TOKEN|KEY|SECRET|URL|HOST|ID|HOME|DIR|PATH)$|^(CLAUDE_|TERM|TMUX|XDG_|SSH_|DISPLAY$|EDITOR$|LANG$)|WEBHOOK/;

interface Said {
  run: HookRun;
  plugin: Plugin;
  installed: InstalledPlugin;
  /** Its stderr, and a short stdout. */
  text: string;
  hasEndedWell: boolean;
  lineWith(pattern: RegExp): string;
}

const outside = (what: string, code: SkipCode = 'not-installed'): Failure => ({ kind: 'outside', what, code });

export function failureOf(run: HookRun, plugin: Plugin, installed: InstalledPlugin): Failure | undefined {
  // Many hooks catch their error and hand it to the host as a message. A long answer may only be about errors.
  const text = `${run.stderr}\n${run.stdout.length < 600 ? run.stdout : ''}`;
  const lines = text.split('\n').map((line) => line.trim());
  const lineWith = (pattern: RegExp) => lines.findLast((line) => pattern.test(line)) ?? '';
  const said: Said = { run, plugin, installed, text, hasEndedWell: run.exitCode === 0, lineWith };

  const lost = lines.find(
    (line) => NOT_FOUND.test(line) && namesOwnFile(line, plugin, installed.root, said.hasEndedWell),
  );
  if (lost) return { kind: 'own-file', what: lost };
  if (run.signal) return { kind: 'crash', what: lineWith(/FATAL ERROR/) || `it is ended by ${run.signal}` };
  const module = NO_MODULE.exec(text)?.slice(1).find(Boolean);
  if (module) return missingModule(module, said);
  return missingProgram(said) ?? lackOfMachine(said) ?? mistake(said) ?? wantsInstall(said);
}

function missingModule(name: string, { run, plugin, hasEndedWell, lineWith }: Said): Failure | undefined {
  const what = lineWith(NO_MODULE);
  if (isOwnModule(name, plugin)) return { kind: 'own-file', what };
  if (isDocumented(name, plugin)) return outside(`it needs the package ${name}, which its users are told to install`);
  const isOptional = hasEndedWell && !UNCAUGHT.test(run.stderr);
  return isOptional ? undefined : { kind: 'package', what, name };
}

function missingProgram({ run, plugin, lineWith }: Said): Failure | undefined {
  const program = NO_PROGRAM.exec(run.stderr)?.slice(1).find(Boolean);
  if (!program || program === 'source') return undefined;
  const what = lineWith(NO_PROGRAM);
  if (plugin.files.some((file) => basename(file) === program && !file.includes('/bin/')))
    return { kind: 'own-file', what };
  // Programs are seldom named so, and a script's own functions nearly always.
  const isFunction = program.includes('_') && !readmeOf(plugin).includes(program);
  return isFunction ? { kind: 'crash', what } : outside(`it needs ${program}, which the sandbox does not have`);
}

function lackOfMachine({ run: { stderr, exitCode }, plugin, text, hasEndedWell }: Said): Failure | undefined {
  if (/SyntaxError/.test(text) && /File "/.test(text) && NEWER_PYTHON.test(text))
    return outside('it may need a newer Python');
  if (hasEndedWell) return undefined;
  if (
    outsideCause(stderr) === 'network' ||
    /dns error|Failed to (download|fetch)|network (connectivity is|was) disabled/i.test(stderr)
  )
    return outside('it needs the network');
  if (/No such device or address|ENXIO|Inappropriate ioctl/.test(stderr)) return outside('it needs a terminal');
  if (/in _execute_child/.test(stderr)) return outside('it needs a program that the sandbox does not have');
  const unset = /\b([A-Z][A-Z\d_]+): (?:unbound variable|parameter not set)/.exec(stderr)?.[1];
  if (unset && !OF_A_USER.test(unset) && !readmeOf(plugin).includes(unset)) return undefined;
  const wanted = unset ? [unset] : variablesNamedIn(stderr);
  const isWanting = wanted.length > 0 && !wanted.some((name) => OF_A_HOST.test(name));
  // With 2 it may only tell its user which variable lifts the block.
  return isWanting && (unset || exitCode !== 2)
    ? outside(`it asks for ${wanted.join(', ')}`, 'missing-variable')
    : undefined;
}

function mistake({ run: { stderr }, installed, hasEndedWell, lineWith }: Said): Failure | undefined {
  // A hook that lints the user's code may quote such an error as its reason to block.
  const quotesProject = stderr.includes(`${installed.project}/`) && !stderr.includes(installed.root);
  if (BUG.test(stderr) && !quotesProject) return { kind: 'crash', what: lineWith(BUG) };
  if (outsideCause(stderr) === 'network') return undefined;
  if (!UNCAUGHT.test(stderr))
    return CAUGHT.test(stderr) && !quotesProject ? { kind: 'suspect', what: lineWith(CAUGHT) } : undefined;
  const what = causeIn(stderr) ?? lineWith(UNCAUGHT);
  // The sample project and home have few files.
  const isOfCircumstance = NOT_FOUND.test(what) || /CalledProcessError|Command failed|EROFS|Read-only/.test(what);
  return { kind: isOfCircumstance || hasEndedWell ? 'suspect' : 'crash', what };
}

function wantsInstall({ run: { stderr }, hasEndedWell }: Said): Failure | undefined {
  const isAsking = /not installed|\binstall\b|is required|not (found|available) (in|on) (your )?PATH/i.test(stderr);
  return isAsking && !hasEndedWell
    ? outside(`it asks for something to be installed: ${stderr.split('\n')[0]}`)
    : undefined;
}
