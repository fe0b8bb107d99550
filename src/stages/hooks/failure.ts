// Whether what a hook said shows a fault of its own, or only something that this machine or the sample lacks.

import { basename } from 'node:path';
import type { SkipCode } from '../../core/report.ts';
import { readReadme, tellsToInstall } from '../../plugin/documented.ts';
import type { Hook } from '../../plugin/hooks/hook.ts';
import { sourceOf } from '../../plugin/hooks/scripts.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { NEWER_PYTHON } from '../../plugin/shell/syntax.ts';
import { Sources } from '../../plugin/sources.ts';
import {
  findMissingProgram,
  findWantedVariables,
  isMisspeltRuntime,
  KEPT_OFFLINE,
  namesNetworkFailure,
} from '../../servers/errors/lacks.ts';
import { findMistake } from '../../servers/errors/mistakes.ts';
import { escapeRegExp } from '../../util/secrets.ts';
import { anyOf } from '../../util/text.ts';
import type { HookRun, InstalledPlugin } from './installed.ts';
import { isOwnModule, namesOwnFile } from './own-files.ts';

export type Failure =
  /** Each `what` is a line of its output. */
  | { kind: 'own-file' | 'crash' | 'suspect'; what: string }
  | { kind: 'package'; what: string; name: string }
  /** `what` reads on from "since ". */
  | { kind: 'outside'; what: string; code: SkipCode };

const NOT_FOUND =
  /No such file|ENOENT|not found|cannot open|can't open|Cannot find module|Permission denied|could not find/i;
const NO_MODULE = /No module named '([\w.]+)'|Cannot find (?:package|module) \\?['"]((?:@[\w.-]+\/)?\w[\w.-]*)/;
/** How a script asks whether a program is there. */
const LOOKS_FOR = /\b(?:command -v|which|type|hash)[ ("']{1,3}([a-z][\w.+-]*)/g;
/** No event and no machine causes these. */
const BUG = anyOf(
  /\b(Syntax|Reference|Name|Import|Indentation|UnboundLocal)Error\b|\w is not a function/,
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
  hook: Hook;
  run: HookRun;
  plugin: Plugin;
  installed: InstalledPlugin;
  /** Its stderr, and a short stdout. */
  text: string;
  hasEndedWell: boolean;
  lineWith(pattern: RegExp): string;
}

const outside = (what: string, code: SkipCode = 'not-installed'): Failure => ({ kind: 'outside', what, code });

export function findFailure(hook: Hook, run: HookRun, plugin: Plugin, installed: InstalledPlugin): Failure | undefined {
  // Many hooks catch their error and hand it to the host as a message. A long answer may only be about errors.
  const text = `${run.stderr}\n${run.stdout.length < 600 ? run.stdout : ''}`;
  const lines = text.split('\n').map((line) => line.trim());
  const lineWith = (pattern: RegExp) => lines.findLast((line) => pattern.test(line)) ?? '';
  const said: Said = { hook, run, plugin, installed, text, hasEndedWell: run.exitCode === 0, lineWith };

  const lost = lines.find(
    (line) => NOT_FOUND.test(line) && namesOwnFile(line, plugin, installed.root, said.hasEndedWell),
  );
  if (lost) return { kind: 'own-file', what: lost };
  if (run.signal) return { kind: 'crash', what: lineWith(/FATAL ERROR/) || `it is ended by ${run.signal}` };
  const module = NO_MODULE.exec(text)?.slice(1).find(Boolean);
  if (module) return judgeMissingModule(module, said);
  return findLackOfProgram(said) ?? findBug(said) ?? findLackOfMachine(said) ?? findUncaught(said);
}

function judgeMissingModule(name: string, { run, plugin, hasEndedWell, lineWith }: Said): Failure | undefined {
  const what = lineWith(NO_MODULE);
  if (isOwnModule(name, plugin)) return { kind: 'own-file', what };
  if (tellsToInstall(name, plugin)) return outside(`it needs the package ${name}, which its users are told to install`);
  const isOptional = hasEndedWell && !run.error.isUncaught;
  return isOptional ? undefined : { kind: 'package', what, name };
}

function findLackOfProgram({ run, plugin, installed, lineWith }: Said): Failure | undefined {
  const named = findMissingProgram(run.error);
  if (!named || named === 'source') return undefined;
  const program = basename(named);
  const what = lineWith(new RegExp(escapeRegExp(named)));
  if (plugin.files.some((file) => basename(file) === program && !file.includes('/bin/')))
    return { kind: 'own-file', what };
  if (!installed.lacksProgram(named)) return undefined;
  // Programs are seldom named so, and a script's own functions nearly always.
  const isFunction = program.includes('_') && !readReadme(plugin).includes(program);
  if (isFunction || isMisspeltRuntime(program)) return { kind: 'crash', what };
  return outside(`it needs ${program}, which the sandbox does not have`);
}

/** A hook that checks the user's code may quote an error as its reason to block, and one that logs may have it as a text. */
function isOnlyQuoted({ hook, plugin, run: { stderr, exitCode, error }, installed }: Said): boolean {
  const isOfOtherCode = stderr.includes(`${installed.project}/`) || (exitCode === 2 && error.frames.length > 0);
  const typed = /\b\w+Error: .*/.exec(error.message)?.[0];
  return (
    (isOfOtherCode && !stderr.includes(installed.root)) ||
    (!error.isUncaught && !!typed && sourceOf(hook, plugin.dir).includes(typed))
  );
}

function findBug(said: Said): Failure | undefined {
  const { run, plugin, text, lineWith } = said;
  const { error, stderr } = run;
  if (/SyntaxError/.test(text) && /File "/.test(text) && NEWER_PYTHON.test(text))
    return outside('it may need a newer Python');
  const unset = /\b([A-Z][A-Z\d_]+): (?:unbound variable|parameter not set)/.exec(stderr)?.[1];
  const isUsersToSet = unset && !OF_A_HOST.test(unset) && (OF_A_USER.test(unset) || readReadme(plugin).includes(unset));
  if (isUsersToSet && !said.hasEndedWell) return outside(`it asks for ${unset}`, 'missing-variable');
  if (isOnlyQuoted(said)) return undefined;
  if (BUG.test(error.said.join('\n'))) return { kind: 'crash', what: lineWith(BUG) };
  const isBug = findMistake(error, new Sources(plugin)) === 'bug';
  return isBug ? { kind: 'crash', what: error.headline ?? lineWith(/./) } : undefined;
}

function findLackOfMachine({ hook, run, plugin, installed, hasEndedWell }: Said): Failure | undefined {
  const { error, exitCode, failedConnections } = run;
  if (hasEndedWell) return undefined;
  // A guard may block on purpose, and also try to report that somewhere.
  const mayBeDecision = exitCode === 2 && !error.isUncaught && !namesNetworkFailure(error.message);
  const isMistake = error.isUncaught && findMistake(error, new Sources(plugin)) !== undefined;
  if ((failedConnections && !mayBeDecision && !isMistake) || KEPT_OFFLINE.test(error.message))
    return outside('it needs the network');
  if (/\/dev\/tty|Inappropriate ioctl/.test(error.message)) return outside('it needs a terminal');
  const wanted = findWantedVariables(
    error.isUncaught ? { ...error, said: [error.message] } : error,
    new Sources(plugin),
  );
  // With 2 it may only tell its user which variable lifts the block.
  if (wanted.length > 0 && !wanted.some((name) => OF_A_HOST.test(name)) && exitCode !== 2)
    return outside(`it asks for ${wanted.join(', ')}`, 'missing-variable');
  const sought = Array.from(sourceOf(hook, plugin.dir).matchAll(LOOKS_FOR), ([, name = '']) => name);
  const named = error.isUncaught ? [] : error.message.toLowerCase().split(/[^\w+-]+/);
  const absent = sought.find((name) => named.includes(name) && installed.lacksProgram(name));
  return absent ? outside(`it needs ${absent}, which the sandbox does not have`) : undefined;
}

function findUncaught(said: Said): Failure | undefined {
  const { run, hasEndedWell, lineWith } = said;
  const { error, failedConnections } = run;
  if (isOnlyQuoted(said) || (failedConnections && !error.isUncaught)) return undefined;
  if (!error.isUncaught) return CAUGHT.test(error.message) ? { kind: 'suspect', what: lineWith(CAUGHT) } : undefined;
  const what = error.headline ?? error.said.at(-1) ?? '';
  // The sample project and home have few files.
  const isOfCircumstance =
    /ENOENT|EACCES|EROFS|\[Errno (2|13|30)\]|CalledProcessError|Command failed|^jq: error: Could not/.test(what);
  return { kind: isOfCircumstance || hasEndedWell || failedConnections ? 'suspect' : 'crash', what };
}
