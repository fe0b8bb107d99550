// Starts one server for the first time. One that wants more than it was given is tried again with guesses.
import { asFault, Fault } from '../core/fault.ts';
import { OFFER_LISTS, type ServerListing } from '../core/tool.ts';
import { stdioWords } from '../plugin/documented.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Launch, ServerSpec } from '../plugin/server.ts';
import { Sources } from '../plugin/sources.ts';
import { Tail } from '../system/tail.ts';
import type { Walls } from './containment.ts';
import type { Guess } from './guess/pin.ts';
import { Instance, type InstanceEvents } from './instance.ts';
import type { StandIn } from './stand-in/stand-in.ts';
import { startOnEitherTransport } from './start-http.ts';
import type { StartPlan } from './start-plan.ts';
import type { Tries } from './why-down.ts';

/** With a placeholder for its address, a server may wait half a minute for its database before it gives up and starts. */
const GUESSED_START_LIMIT_MS = 45_000;

export interface StartContext {
  spec: ServerSpec;
  plugin: Plugin;
  events: InstanceEvents;
  /** For every start, where the settings ask for that. */
  walls?: Walls;
  /** For a start with placeholders. Undefined where there is no sandbox. */
  wallsForGuesses(): Promise<Walls | undefined>;
  contain(plan: StartPlan, walls: Walls): Promise<StartPlan>;
  /** Undefined where the machine cannot give one. */
  openStandIn(walls: Walls): Promise<StandIn | undefined>;
}

export interface Started {
  instance: Instance;
  /** As it would run outside the sandbox. */
  plan: StartPlan;
  listed: Omit<ServerListing, 'name'> | Fault;
  guess?: Guess;
  ms: number;
  /** It ended with text on stdout and none on stderr, as a program does that shows its help. */
  mayShowHelp: boolean;
  /** Lets its faults through, from the first on. Those of a try that was given up are nobody's business. */
  accept(): void;
}

export type StartOutcome = Started & Partial<Tries>;

export const startServer = (plan: StartPlan, context: StartContext): Promise<StartOutcome> =>
  startOnEitherTransport(plan, context, startWithGuesses);

/** Where every try fails, gives the first, with the `guess` and the `failure` of the last. */
async function startWithGuesses(plan: StartPlan, context: StartContext): Promise<StartOutcome> {
  const { spec, plugin } = context;
  const first = await tryWithApi(plan, context.walls, context);
  if (hasTools(first)) return first;
  const { mayWantMore, readStartFailure } = await import('./errors/start-failure.ts');
  const sources = new Sources(plugin);
  const readFailure = ({ listed, instance }: Started) =>
    readStartFailure((listed instanceof Fault && listed.detail) || '', sources, instance);
  const unguessed = { ...first, failure: readFailure(first) };
  if (plan.launch.kind === 'remote' || plan.isAdapted || isUpInVain(first)) return unguessed;
  const wantsMore = !(first.listed instanceof Fault) || mayWantMore(spec, unguessed.failure);
  if (!wantsMore && !(spec.isGuessed && first.mayShowHelp)) return unguessed;

  const given = [...Object.keys(plan.variables), ...Object.keys(plan.launch.env)];
  const guesses = new (await import('./guess/guesses.ts')).Guesses(spec, plugin, given);
  let last = unguessed;
  const nextGuess = () => {
    // Another wait as long would be no different.
    const hasWaited = last !== unguessed && last.listed instanceof Fault && last.listed.rule === 'server.timeout';
    return guesses.nextForStdio(last.failure) ?? (hasWaited ? undefined : guesses.next(last.failure));
  };
  for (let guess = nextGuess(); guess; guess = nextGuess()) {
    const isMadeUp = Object.keys(guess.env).length > 0 || stdioWords(guess).length < guess.args.length;
    const walls = isMadeUp ? await context.wallsForGuesses() : context.walls;
    if (isMadeUp && !walls) return wantsMore ? { ...unguessed, guess, lacksSandbox: true } : unguessed;
    const tried = { ...(await tryWithApi(withGuess(plan, guess), walls, context)), guess };
    await (hasTools(tried) ? first : tried).instance.stop();
    if (hasTools(tried)) return tried;
    last = { ...tried, failure: readFailure(tried) };
  }
  // A server that only printed a line and ended is still at fault when no guess starts it.
  if (!wantsMore) return unguessed;
  return {
    ...first,
    guess: last.guess,
    failure: last.failure.text || last.failure.needsNetwork ? last.failure : unguessed.failure,
  };
}

const hasTools = ({ listed }: Started): boolean =>
  !(listed instanceof Fault) &&
  (listed.functions.length > 0 || OFFER_LISTS.some((list) => listed.offers?.[list].length));

/** An HTTP server that keeps running and lists nothing, as one does that wants a login, lacks nothing that can be guessed. */
const isUpInVain = ({ plan, listed }: Started): boolean =>
  plan.http !== undefined && listed instanceof Fault && listed.rule !== 'server.start';

/** The plan or the declaration of a server, with what was guessed for it. */
export function addGuess<T extends { launch: Launch }>(server: T, guess?: Guess): T {
  const { launch } = server;
  if (!guess || launch.kind === 'remote') return server;
  const args = [...launch.args, ...guess.args];
  return { ...server, launch: { ...launch, args, env: { ...launch.env, ...guess.env } } };
}

function withGuess(plan: StartPlan, guess: Guess): StartPlan {
  const placeholders = Object.keys(guess.env);
  const missing = [...new Set([...plan.missing, ...placeholders])];
  return {
    ...addGuess(plan, guess),
    missing,
    startLimit: placeholders.length > 0 ? GUESSED_START_LIMIT_MS : undefined,
  };
}

/** A start with placeholders that fails for want of the network gets a stand-in API. */
async function tryWithApi(plan: StartPlan, walls: Walls | undefined, context: StartContext): Promise<Started> {
  const offline = await tryOnce(plan, walls, context);
  if (hasTools(offline) || !walls?.isMadeUp || !offline.instance.countTraffic().connections) return offline;
  if (isUpInVain(offline)) return offline;
  const standIn = await context.openStandIn(walls);
  if (!standIn) return offline;
  const learner = new Instance(await context.contain({ ...plan, standIn }, walls));
  await standIn.whileLearning(() => standIn.learnStart(learner)).finally(() => learner.kill());
  const answered = await tryOnce({ ...plan, standIn }, walls, context);
  // A failure on invented answers shows nothing, so then the one with no network stands.
  await (hasTools(answered) ? offline : answered).instance.stop();
  return hasTools(answered) ? answered : offline;
}

async function tryOnce(plan: StartPlan, walls: Walls | undefined, context: StartContext): Promise<Started> {
  const { events } = context;
  const held: Fault[] = [];
  let onFault: InstanceEvents['onFault'] = (fault) => held.push(fault);
  // A program's usage often goes to stdout.
  const stdout = new Tail();
  const instance = new Instance(walls ? await context.contain(plan, walls) : plan, {
    ...events,
    onFault: (...args) => onFault?.(...args),
    onStrayLine: (line) => stdout.add(`${line}\n`),
  });
  const began = performance.now();
  const listed = await instance.list().catch(asFault);
  const printed = plan.translator.toPortable(stdout.show('its stdout', 'start'));
  const onlyPrinted = listed instanceof Fault && !listed.detail && printed !== undefined;
  return {
    instance,
    plan,
    ms: performance.now() - began,
    listed: onlyPrinted ? listed.with({ detail: printed }) : listed,
    mayShowHelp: onlyPrinted && listed.rule === 'server.start',
    accept() {
      onFault = events.onFault;
      for (const fault of held) onFault?.(fault);
    },
  };
}
