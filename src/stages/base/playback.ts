// Plays a list of steps on one commit's server, in a new contained process.
import { isDeepStrictEqual } from 'node:util';
import { type Playback, play } from '../../calls/behaviour/play.ts';
import { makeSteady } from '../../calls/behaviour/steady.ts';
import type { CallLog, Step } from '../../calls/record.ts';
import { Recorder } from '../../calls/recorder.ts';
import { listSubjects } from '../../calls/subjects.ts';
import { Fault } from '../../core/fault.ts';
import { Sources } from '../../plugin/sources.ts';
import type { Guess } from '../../servers/guess/pin.ts';
import { NOTES_PROGRAMS } from '../../servers/home-watch.ts';
import { Instance } from '../../servers/instance.ts';
import type { LineLog } from '../../servers/lines/log.ts';
import type { Learned } from '../../servers/stand-in/learned.ts';
import type { StartPlan } from '../../servers/start-plan.ts';
import { escapeRegExp, redact } from '../../util/secrets.ts';
import type { StartingRun } from '../context.ts';
import { containForMadeUp } from '../made-up.ts';
import { addSettings, type OtherSettings } from './other-settings.ts';

/** All that a playback depends on, beside the commit. */
export interface Job {
  server: string;
  steps: Step[];
  settings?: OtherSettings;
  /** What the base had to be given in order to start. */
  guess?: Guess;
  /** What the stand-in API answers. Missing where neither commit tries the network. */
  learned?: Learned;
}

export interface JobResult {
  playback: Playback;
  log: CallLog;
  /** The time for all its steps did not run out. */
  hasTime: boolean;
}

/** With `lines`, the process notes there which lines it runs. A fault says why it did not start. */
export async function playJob(run: StartingRun, job: Job, lines?: LineLog): Promise<JobResult | Fault> {
  const played = await playOnce(run, job, lines);
  const hasOtherGuess = job.guess && !isDeepStrictEqual(job.guess, run.pool.server(job.server)?.guess);
  // Today's code may no longer take what the base took.
  return played instanceof Fault && hasOtherGuess ? playOnce(run, { ...job, guess: undefined }, lines) : played;
}

async function playOnce(run: StartingRun, job: Job, lines?: LineLog): Promise<JobResult | Fault> {
  const { plugin, pool, progress } = run;
  const server = pool.server(job.server);
  if (!server?.listing || !server.planWithin)
    return new Fault('server.start', `server ${job.server} is not running`, '');
  const usual = await containForMadeUp(run, server);
  if (usual instanceof Fault) return usual;
  const launch = replaceGuess(usual.plan, server.guess, job.guess);
  const plan = { ...usual.plan, launch, lines, standIn: await openStandIn(run, usual.plan, job.learned) };
  const { env, flags = [] } = job.settings ?? {};
  const instance = new Instance(addSettings(plan, { env: { ...env, ...NOTES_PROGRAMS }, flags }), {}, usual.era);
  const log: CallLog = { server: job.server, subjects: listSubjects(server.listing, []), calls: [] };
  const recorder = new Recorder(instance, log, new Sources(plugin), ({ subject }) =>
    progress.working(`${plugin.name}: comparing ${subject.name}`),
  );
  try {
    const playback = await play(recorder, job.steps, makeSteadier(run));
    if (playback instanceof Fault) return playback;
    return { playback, log, hasTime: recorder.hasTime };
  } finally {
    await instance.kill();
  }
}

/** Guesses come from the README, whose examples may change while the code does not. So both commits get the base's. */
function replaceGuess(
  { launch, variables }: StartPlan,
  own: Guess | undefined,
  base: Guess | undefined,
): StartPlan['launch'] {
  if (!base || launch.kind === 'remote') return launch;
  const isDeclared = (name: string) => name in { ...variables, ...launch.env } && !(name in (own?.env ?? {}));
  const env = Object.fromEntries(Object.entries(base.env).filter(([name]) => !isDeclared(name)));
  const args = own?.args.length ? [...launch.args.slice(0, -own.args.length), ...base.args] : launch.args;
  return { ...launch, args, env: { ...launch.env, ...env } };
}

async function openStandIn(
  { plugin, pool }: StartingRun,
  { contained }: StartPlan,
  learned?: Learned,
): Promise<StartPlan['standIn']> {
  if (!learned || !contained) return undefined;
  const { StandIn } = await import('../../servers/stand-in/stand-in.ts');
  return StandIn.open(plugin, contained.sandbox, pool.services.upstreams.all, learned);
}

/** Each commit has its own folders, and may have its own version. */
function makeSteadier({ plugin, toolchain }: StartingRun): (text: string) => string {
  const installed = new RegExp(`${escapeRegExp(toolchain.cacheDir)}/[\\w-]+/[\\w.-]+`, 'g');
  const names: [string, string][] = [[plugin.root, '${ROOT}']];
  const version = plugin.version && new RegExp(`(?<![\\d.])${escapeRegExp(plugin.version)}(?!\\.?\\d)`, 'g');
  return (text) => {
    const plain = redact(text).replace(installed, '${INSTALLED}');
    return makeSteady(version ? plain.replace(version, '<version>') : plain, names);
  };
}
