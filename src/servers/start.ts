// Starts one server for the first time. One that wants more than it was given is tried again with guesses.
import { asFault, Fault } from '../core/fault.ts';
import { OFFER_LISTS, type ServerListing } from '../core/tool.ts';
import { stdioWords } from '../plugin/documented.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { ServerSpec } from '../plugin/server.ts';
import { Tail } from '../system/tail.ts';
import type { Walls } from './containment.ts';
import type { Guess } from './guess/pin.ts';
import { type HostEvents, ServerHost, type StartPlan } from './host.ts';

/** With a placeholder for its address, a server may wait half a minute for its database before it gives up and starts. */
const GUESSED_START_LIMIT_MS = 45_000;

export interface StartContext {
  spec: ServerSpec;
  plugin: Plugin;
  events: HostEvents;
  /** For every start, where the settings ask for that. */
  walls?: Walls;
  /** For a start with placeholders. Undefined where there is no sandbox. */
  wallsForGuesses(): Promise<Walls | undefined>;
  contain(plan: StartPlan, walls: Walls): Promise<StartPlan>;
}

export interface Started {
  host: ServerHost;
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

/** Where every try fails, gives the first, with `guess` and `lastWords` from the last. */
export async function startServer(plan: StartPlan, context: StartContext): Promise<Started & { lastWords?: string }> {
  const first = await tryOnce(plan, context.walls, context);
  if (hasTools(first) || plan.launch.kind === 'remote' || plan.isAdapted) return first;
  const { mayWantMore } = await import('./guess/wants.ts');
  const { spec, plugin } = context;
  const wantsMore = !(first.listed instanceof Fault) || mayWantMore(spec, saidBy(first));
  if (!wantsMore && !(spec.isGuessed && first.mayShowHelp)) return first;

  const given = [...Object.keys(plan.variables), ...Object.keys(plan.launch.env)];
  const guesses = new (await import('./guess/guesses.ts')).Guesses(spec, plugin, given);
  let last: Started = first;
  const nextGuess = () => {
    const forStdio = guesses.nextForStdio(saidBy(last));
    // Another wait as long would be no different.
    const hasWaited = last !== first && last.listed instanceof Fault && last.listed.rule === 'server.timeout';
    return forStdio ?? (hasWaited ? undefined : guesses.next(saidBy(last)));
  };
  for (let guess = nextGuess(); guess; guess = nextGuess()) {
    const isMadeUp = Object.keys(guess.env).length > 0 || stdioWords(guess).length < guess.args.length;
    const walls = isMadeUp ? await context.wallsForGuesses() : context.walls;
    if (isMadeUp && !walls) return wantsMore ? { ...first, guess } : first;
    const tried = { ...(await tryOnce(withGuess(plan, guess), walls, context)), guess };
    if (hasTools(tried)) {
      await first.host.stop();
      return tried;
    }
    await tried.host.stop();
    last = tried;
  }
  // A server that only printed a line and ended is still at fault when no guess starts it.
  return last === first || !wantsMore ? first : { ...first, guess: last.guess, lastWords: saidBy(last) };
}

const hasTools = ({ listed }: Started): boolean =>
  !(listed instanceof Fault) &&
  (listed.functions.length > 0 || OFFER_LISTS.some((list) => listed.offers?.[list].length));
const saidBy = ({ listed }: Started): string => (listed instanceof Fault ? (listed.detail ?? '') : '');

function withGuess(plan: StartPlan, { args, env }: Guess): StartPlan {
  const { launch, missing } = plan;
  if (launch.kind === 'remote') return plan;
  return {
    ...plan,
    launch: { ...launch, args: [...launch.args, ...args], env: { ...launch.env, ...env } },
    missing: [...new Set([...missing, ...Object.keys(env)])],
    startLimit: Object.keys(env).length > 0 ? GUESSED_START_LIMIT_MS : undefined,
  };
}

async function tryOnce(plan: StartPlan, walls: Walls | undefined, context: StartContext): Promise<Started> {
  const { events } = context;
  const held: Fault[] = [];
  let onFault: HostEvents['onFault'] = (fault) => held.push(fault);
  // A program's usage often goes to stdout.
  const stdout = new Tail();
  const host = new ServerHost(walls ? await context.contain(plan, walls) : plan, {
    ...events,
    onFault: (fault) => onFault(fault),
    onStrayLine: (line) => stdout.add(`${line}\n`),
  });
  const began = performance.now();
  const listed = await host.list().catch(asFault);
  const printed = stdout.show('its stdout', 'start');
  const onlyPrinted = listed instanceof Fault && !listed.detail && printed !== undefined;
  return {
    host,
    plan,
    ms: performance.now() - began,
    listed: onlyPrinted ? listed.with({ detail: printed }) : listed,
    mayShowHelp: onlyPrinted && listed.rule === 'server.start',
    accept() {
      onFault = events.onFault;
      held.forEach(onFault);
    },
  };
}
