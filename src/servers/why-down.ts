// What to say of a server that did not list its tools, and of one that did only with guesses.
import type { Fault } from '../core/fault.ts';
import { isHost } from '../core/hosts.ts';
import type { Place, Problem } from '../core/problem.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { ServerSpec } from '../plugin/server.ts';
import { Sources } from '../plugin/sources.ts';
import { isProgramAbsent } from '../system/sandbox/programs.ts';
import { NoToolchain } from '../toolchain/language.ts';
import { excerpt, listSome } from '../util/text.ts';
import { isMisspeltRuntime, namesNetworkFailure } from './errors/lacks.ts';
import { mayWantMore, type StartFailure } from './errors/start-failure.ts';
import { isNotAServer } from './guess/not-a-server.ts';
import { type Guess, pinnedText } from './guess/pin.ts';
import { adviseService } from './http-settings.ts';
import { needsSecrets, skipped } from './plan.ts';
import type { StartPlan } from './start-plan.ts';

/** A build that needs a step before it, or a library of the system. */
const NEEDS_MORE_TO_BUILD =
  /no matching files found|cgo: |\.h: No such file|pkg-config|failed to run custom build command|linker \S{1,80} not found|couldn't read |build constraints exclude/;

const SOME_ARGUMENTS: Guess = { args: ['…'], env: {} };

export interface Down {
  fault: Fault;
  /** In the plugin's sources, where the output names a line. */
  at?: Place;
  /** It is of a kind that cannot be started here, which shows no fault of its own. */
  isUnsupported?: boolean;
}

/** For a server that could not be installed or built, or is not to be started. */
export function notPrepared(fault: Fault, spec: ServerSpec, plugin: Plugin): Down {
  if (fault.rule !== 'server.install' && fault.rule !== 'server.build') return { fault };
  const said = fault.detail ?? '';
  if (spec.program && fault instanceof NoToolchain) return { fault: skipped(fault.message, fault.fix) };
  const at = spec.launch.kind === 'command' ? new Sources(plugin).inCompilerOutput(said, spec.launch.cwd) : undefined;
  // Nobody asked the gate to build it, so only a mistake in its source counts against it.
  if (spec.program && (!at || NEEDS_MORE_TO_BUILD.test(said) || namesNetworkFailure(said))) {
    const fix = `add to plugin-gate.yaml a build command for the steps that it needs first, and ${pinnedText(spec, plugin)}`;
    return { fault: skipped(fault.message, fix, fault.detail) };
  }
  return { fault: fault.with({ message: `was not started: ${fault.message}` }), at };
}

/** What came of all the tries to start a server. */
export interface Tries {
  /** Of the last try. */
  failure: StartFailure;
  guess?: Guess;
  /** The guess was not tried, since it needs a sandbox. */
  lacksSandbox?: boolean;
}

export function notListed(fault: Fault, spec: ServerSpec, plugin: Plugin, plan: StartPlan, tries: Tries): Down {
  const { failure, guess } = tries;
  if (plan.http && !failure.isBrokenCode) return { fault: notServed(fault, spec, plugin), isUnsupported: true };
  const isStart = fault.rule === 'server.start' || fault.rule === 'server.timeout';
  if (!isStart || spec.launch.kind === 'remote') return { fault };
  if (!failure.isBrokenCode) {
    if (isNotAServer(spec, plugin)) return { fault: notAServer(fault, spec, plugin) };
    const takesArguments = spec.launch.kind !== 'kotoba';
    if (guess || (takesArguments && mayWantMore(spec, failure)))
      return { fault: notGuessed(fault, spec, plugin, tries), isUnsupported: failure.isListening };
    if (plan.missing.length > 0 && fault.detail) return { fault: needsSecrets(plan.missing, fault.detail) };
    const lacking = findLackOfMachine(failure, spec, plugin, plan);
    if (lacking) {
      const fix = `give the gate ${lacking}, or set another command for it under servers in plugin-gate.yaml`;
      return { fault: skipped(`it needs ${lacking}`, fix, fault.detail), isUnsupported: true };
    }
  }
  const { at, error, text } = failure;
  if (!error.headline || (!at && !failure.isBrokenCode)) {
    const hint =
      spec.isGuessed && `if it needs arguments, add to plugin-gate.yaml: ${pinnedText(spec, plugin, SOME_ARGUMENTS)}`;
    return { fault: hint ? fault.with({ fix: `${hint}; or else ${fault.fix}` }) : fault };
  }
  const fix = 'fix the code or the dependency named in this error';
  return { fault: fault.with({ message: `${fault.message}: ${excerpt(error.headline, 240)}`, fix, detail: text }), at };
}

/** What a host's plugin may count on where its users are. A typo in a runtime's name does not count. */
function findLackOfMachine(
  failure: StartFailure,
  spec: ServerSpec,
  plugin: Plugin,
  plan: StartPlan,
): string | undefined {
  const { launch, contained } = plan;
  const isOfHost = plugin.parts.some(
    ({ format, servers }) => (isHost(format) || format === 'agent-plugins') && servers?.includes(spec),
  );
  if (!isOfHost || spec.launch.kind !== 'command' || launch.kind !== 'command') return undefined;
  const { command } = launch;
  if (/^[\w-]+$/.test(command) && isProgramAbsent(command, launch.path, contained?.code))
    return isMisspeltRuntime(command) ? undefined : `the program ${command}`;
  const { message } = failure.error;
  const namesMacos = /\/Library\/|System Settings|osascript|only .{0,20}macOS|requires macOS/.test(message);
  if (namesMacos && process.platform !== 'darwin') return 'macOS';
  const fetchesItself = launch.fetches || launch.args.some((word) => word.includes('git+'));
  if (failure.needsNetwork && (fetchesItself || contained)) return 'the network';
  return /Could not open input file: artisan/.test(message) ? "its user's project" : undefined;
}

/** Its port, its path and its lack of credentials were all guesses. */
function notServed({ message, detail }: Fault, spec: ServerSpec, plugin: Plugin): Fault {
  const fix = `${adviseService(spec, plugin)}, with headers if it needs any`;
  return skipped(`it speaks HTTP, and in the sandbox it ${message}`, fix, detail);
}

function notAServer(fault: Fault, spec: ServerSpec, plugin: Plugin): Fault {
  const why = 'its package depends on an MCP SDK, but no server was found in its code';
  const pinned = pinnedText(spec, plugin, SOME_ARGUMENTS);
  const fix = `if it is not a server, list its folder under ignore in plugin-gate.yaml; if it is, add ${pinned}`;
  return skipped(why, fix, fault.detail);
}

function notGuessed(fault: Fault, spec: ServerSpec, plugin: Plugin, { guess, failure, lacksSandbox }: Tries): Fault {
  const names = Object.keys(guess?.env ?? {});
  const detail = failure.text || undefined;
  const noSandbox = lacksSandbox ? ', and there is no sandbox to try placeholders in' : '';
  if (names.length > 0 && guess?.args.length === 0) {
    const needs = needsSecrets(names, detail);
    if (lacksSandbox || !failure.needsNetwork) return needs.with({ message: needs.message + noSandbox });
    return skipped('it needs the network to start, and a start with placeholders has none', needs.fix, detail);
  }
  const example = guess ?? SOME_ARGUMENTS;
  const fix = `say how to start it in plugin-gate.yaml, as in ${pinnedText(spec, plugin, example)}`;
  return skipped(`it ${fault.message}, and may need arguments, variables or a service${noSandbox}`, fix, detail);
}

export function guessProblem(
  spec: ServerSpec,
  plugin: Plugin,
  guess: Guess = { args: [], env: {} },
  hasInventedApi = false,
): Problem | undefined {
  const args = [...(spec.program?.guessedArgs ?? []), ...guess.args];
  const names = Object.keys(guess.env);
  const parts = [
    ...(args.length > 0 ? [`the ${args.length === 1 ? 'argument' : 'arguments'} ${excerpt(args.join(' '), 160)}`] : []),
    ...(names.length > 0 ? [`${names.length === 1 ? 'a placeholder' : 'placeholders'} for ${listSome(names)}`] : []),
    ...(hasInventedApi ? ['invented answers from its API'] : []),
  ];
  if (parts.length === 0) return undefined;
  return {
    rule: 'server.guessed',
    at: spec.at,
    message: `server ${spec.id} was started with a guess: ${parts.join(', and ')}`,
    fix: `run plugin-gate init, or put in plugin-gate.yaml: ${pinnedText(spec, plugin, guess)}`,
  };
}
