// What to say of a server that did not list its tools, and of one that did only with guesses.
import type { Fault } from '../core/fault.ts';
import { isHost } from '../core/hosts.ts';
import type { Place, Problem } from '../core/problem.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { ServerSpec } from '../plugin/server.ts';
import { Sources } from '../plugin/sources.ts';
import { NoToolchain } from '../toolchain/language.ts';
import { excerpt, isTypo, listSome } from '../util/text.ts';
import { outsideCause } from './causes.ts';
import { isNotAServer } from './guess/not-a-server.ts';
import { type Guess, pinnedText } from './guess/pin.ts';
import { causeIn, isBrokenCode, mayWantMore } from './guess/wants.ts';
import { needsSecrets, skipped } from './plan.ts';

/** A build that needs a step before it, or a library of the system. */
const NEEDS_MORE_TO_BUILD =
  /no matching files found|cgo: |\.h: No such file|pkg-config|failed to run custom build command|linker \S{1,80} not found|couldn't read |build constraints exclude/;

const RUNTIMES = ['node', 'python', 'python3', 'docker', 'bash'];

const SOME_ARGUMENTS: Guess = { args: ['…'], env: {} };

export interface Down {
  fault: Fault;
  /** In the plugin's sources, where the output names a line. */
  at?: Place;
}

/** For a server that could not be installed or built, or is not to be started. */
export function notPrepared(fault: Fault, spec: ServerSpec, plugin: Plugin): Down {
  if (fault.rule !== 'server.install' && fault.rule !== 'server.build') return { fault };
  const said = fault.detail ?? '';
  if (spec.program && fault instanceof NoToolchain) return { fault: skipped(fault.message, fault.fix) };
  const at = spec.launch.kind === 'command' ? new Sources(plugin).inCompilerOutput(said, spec.launch.cwd) : undefined;
  // Nobody asked the gate to build it, so only a mistake in its source counts against it.
  if (spec.program && (!at || NEEDS_MORE_TO_BUILD.test(said) || outsideCause(said) === 'network')) {
    const fix = `add to plugin-gate.yaml a build command for the steps that it needs first, and ${pinnedText(spec, plugin)}`;
    return { fault: skipped(fault.message, fix, fault.detail) };
  }
  return { fault: fault.with({ message: `was not started: ${fault.message}` }), at };
}

interface Tries {
  /** The variables that it was declared with and did not get. */
  missing: string[];
  /** The last guess, and what the server said to it. It has no words where there was no sandbox to try it in. */
  guess?: Guess;
  lastWords?: string;
}

export function notListed(fault: Fault, spec: ServerSpec, plugin: Plugin, { missing, guess, lastWords }: Tries): Down {
  const said = lastWords || fault.detail || '';
  const isStart = fault.rule === 'server.start' || fault.rule === 'server.timeout';
  if (!isStart || spec.launch.kind === 'remote') return { fault };
  if (!isBrokenCode(said)) {
    if (isNotAServer(spec, plugin)) return { fault: notAServer(fault, spec, plugin) };
    const takesArguments = spec.launch.kind !== 'kotoba';
    if (guess || (takesArguments && mayWantMore(spec, said)))
      return { fault: notGuessed(fault, spec, plugin, guess, lastWords) };
    if (missing.length > 0 && fault.detail) return { fault: needsSecrets(missing, fault.detail) };
    const lacking = lackOfThisMachine(`${fault.message}\n${said}`, spec, plugin);
    if (lacking)
      return {
        fault: skipped(
          `it needs ${lacking}`,
          `give the gate ${lacking}, or set another command for it under servers in plugin-gate.yaml`,
          fault.detail,
        ),
      };
  }
  const at = new Sources(plugin).inStack(said);
  const cause = causeIn(said);
  if (!cause || (!at && !isBrokenCode(said))) {
    const hint =
      spec.isGuessed && `if it needs arguments, add to plugin-gate.yaml: ${pinnedText(spec, plugin, SOME_ARGUMENTS)}`;
    return { fault: hint ? fault.with({ fix: `${hint}; or else ${fault.fix}` }) : fault };
  }
  const fix = 'fix the code or the dependency named in this error';
  return { fault: fault.with({ message: `${fault.message}: ${excerpt(cause, 240)}`, fix, detail: said }), at };
}

/** What a host's plugin may count on where its users are. A typo in a runtime's name does not count. */
function lackOfThisMachine(said: string, spec: ServerSpec, { parts }: Plugin): string | undefined {
  const { launch } = spec;
  const isOfHost = parts.some(({ format, servers }) => isHost(format) && servers?.includes(spec));
  if (!isOfHost || launch.kind !== 'command') return undefined;
  const { command } = launch;
  const isProgramMissing =
    /^[\w-]+$/.test(command) &&
    (said.includes(`execvp ${command}:`) || said.includes(`the program ${command} was not found`));
  if (isProgramMissing)
    return RUNTIMES.some((name) => name !== command && isTypo(command, name)) ? undefined : `the program ${command}`;
  if (
    /network connectivity is disabled|ENOTCACHED/i.test(said) ||
    (launch.args.some((word) => word.includes('git+')) && outsideCause(said) === 'network')
  )
    return 'the network';
  if (
    process.platform !== 'darwin' &&
    /\/Library\/|System Settings|osascript|only .{0,20}macOS|requires macOS/.test(said)
  )
    return 'macOS';
  return /Could not open input file: artisan/.test(said) ? "its user's project" : undefined;
}

function notAServer(fault: Fault, spec: ServerSpec, plugin: Plugin): Fault {
  const why = 'its package depends on an MCP SDK, but no server was found in its code';
  const pinned = pinnedText(spec, plugin, SOME_ARGUMENTS);
  const fix = `if it is not a server, list its folder under ignore in plugin-gate.yaml; if it is, add ${pinned}`;
  return skipped(why, fix, fault.detail);
}

function notGuessed(fault: Fault, spec: ServerSpec, plugin: Plugin, guess?: Guess, lastWords?: string): Fault {
  const names = Object.keys(guess?.env ?? {});
  const detail = lastWords || fault.detail;
  const noSandbox = guess && lastWords === undefined ? ', and there is no sandbox to try placeholders in' : '';
  if (names.length > 0 && guess?.args.length === 0) {
    const needs = needsSecrets(names, detail);
    return needs.with({ message: needs.message + noSandbox });
  }
  const example = guess ?? SOME_ARGUMENTS;
  const fix = `say how to start it in plugin-gate.yaml, as in ${pinnedText(spec, plugin, example)}`;
  return skipped(`it ${fault.message}, and may need arguments, variables or a service${noSandbox}`, fix, detail);
}

export function guessProblem(
  spec: ServerSpec,
  plugin: Plugin,
  guess: Guess = { args: [], env: {} },
): Problem | undefined {
  const args = [...(spec.program?.guessedArgs ?? []), ...guess.args];
  const names = Object.keys(guess.env);
  const parts = [
    ...(args.length > 0 ? [`the ${args.length === 1 ? 'argument' : 'arguments'} ${excerpt(args.join(' '), 160)}`] : []),
    ...(names.length > 0 ? [`${names.length === 1 ? 'a placeholder' : 'placeholders'} for ${listSome(names)}`] : []),
  ];
  if (parts.length === 0) return undefined;
  return {
    rule: 'server.guessed',
    at: spec.at,
    message: `server ${spec.id} was started with a guess: ${parts.join(', and ')}`,
    fix: `run plugin-gate init, or put in plugin-gate.yaml: ${pinnedText(spec, plugin, guess)}`,
  };
}
