// Plays the base's steps on both commits. What differs is played once more, to tell a change from noise.

import type { Sighting } from '../../calls/behaviour/causes.ts';
import { compareRuns, type Difference } from '../../calls/behaviour/differ.ts';
import { toLines } from '../../calls/behaviour/effects.ts';
import type { Playback, Played } from '../../calls/behaviour/play.ts';
import { UNKNOWN_TOOL } from '../../calls/plans/unknown-tool.ts';
import { labelOf, type Step } from '../../calls/record.ts';
import { Fault } from '../../core/fault.ts';
import { TROUBLES } from '../../servers/exchange.ts';
import { joinLearned } from '../../servers/stand-in/learned.ts';
import { mapLimited } from '../../util/map-limited.ts';
import { excerpt, listSome } from '../../util/text.ts';
import { makeCallLineWriter } from '../commands.ts';
import type { LiveContext } from '../context.ts';
import { type CallSighting, type Comparison, joinComparisons, listVolatile, NOTHING } from './comparison.ts';
import { teachWithSettings } from './other-settings.ts';
import { type Job, type JobResult, playJob } from './playback.ts';
import { listJobs, type Script } from './script.ts';
import type { BaseSide } from './side.ts';

export async function compareServer(context: LiveContext, base: BaseSide, script: Script): Promise<Comparison> {
  const { pool } = context;
  const server = pool.server(script.server);
  if (server) await teachWithSettings(context, server, script.settings, script.firstSteps);
  const learned = joinLearned(script.learned, server?.plan?.standIn?.learned);
  // Each start gets new services, which two processes cannot share.
  const atOnce = pool.services.commands.all.length > 0 ? 1 : 2;
  const [usual, other] = (await mapLimited(listJobs(script, learned), atOnce, (job) =>
    compareJob(context, base, job),
  )) as [Compared, Compared];
  // Most of what the usual settings show, the others show again.
  const isKnown = ({ subject, kind }: Sighting) =>
    usual.sightings.some((each) => each.subject === subject && each.kind === kind);
  const sightings = [...other.sightings.filter((each) => !isKnown(each)), ...compareListings(script, usual, other)];
  return joinComparisons([usual, { ...other, sightings }]);
}

interface Compared extends Comparison {
  /** What each commit listed. */
  listed?: [before: Playback['tools'], after: Playback['tools']];
}

async function compareJob(context: LiveContext, base: BaseSide, job: Job): Promise<Compared> {
  const lines = context.pool.server(job.server)?.plan?.lines?.renew();
  const before: Playback[] = [];
  const after: JobResult[] = [];
  let compared = NOTHING;
  for (const round of [0, 1]) {
    const [old, now] = await Promise.all([
      base.play(job, round),
      playJob(context, job, round === 0 ? lines : undefined),
    ]);
    if (old instanceof Fault)
      return job.settings ? NOTHING : { ...NOTHING, gaps: [`the base did not run: ${old.message}`] };
    if (
      now instanceof Fault &&
      round === 0 &&
      job.settings &&
      (await playJob(context, { ...job, steps: [] })) instanceof Fault
    )
      return { ...NOTHING, sightings: [describeFailedStart(job, now)] };
    if (now instanceof Fault) return { ...NOTHING, gaps: [`server ${job.server} ${now.message}`] };
    before.push(old);
    after.push(now);
    compared = compareSteps(context, job, before, after);
    if (compared.sightings.length === 0) break;
  }
  const [old, now] = [before[0]?.tools ?? [], after[0]?.playback.tools ?? []];
  const gaps = after.some(({ hasTime }) => !hasTime) ? [`the time for comparing server ${job.server} ran out`] : [];
  return { ...compared, lines: lines ? [lines] : [], gaps, listed: [old, now] };
}

function findGone({ earlier }: LiveContext, { server }: Job): (step: Step) => boolean {
  const labels = new Set(earlier.logs.find((log) => log.server === server)?.subjects.map(labelOf));
  return ({ subject }) => !labels.has(labelOf(subject)) && !subject.name.endsWith(UNKNOWN_TOOL);
}

function compareSteps(context: LiveContext, job: Job, before: Playback[], after: JobResult[]): Comparison {
  const volatile = listVolatile(context.plugin);
  // A function that is gone is among the changed definitions. It is still called, so that the two clocks keep in step.
  const isGone = findGone(context, job);
  const writeCallLine = makeCallLineWriter(context);
  const compared = { ...NOTHING, sightings: [] as CallSighting[] };
  for (const [index, step] of job.steps.entries()) {
    const [old, now] = [before, after.map(({ playback }) => playback)].map((runs) =>
      runs.map(({ calls }) => calls[index]),
    );
    if (isGone(step) || !isEachPlayed(old) || !isEachPlayed(now)) continue;
    const { difference, isNoisy } = compareRuns(old, now, volatile);
    compared.calls++;
    compared.noisy += Number(isNoisy);
    if (!difference) continue;
    const log = after[0]?.log;
    const call = log?.calls.find((each) => each.step === step);
    const hasStopped =
      difference.kind === 'outcome' && old[0]?.effects.outcome === 'answered' && now.every(({ throws }) => throws);
    compared.sightings.push({
      ...difference,
      subject: step.subject.name.endsWith(UNKNOWN_TOOL) ? `an unknown tool of ${job.server}` : labelOf(step.subject),
      input: step.input,
      isValid: step.valid,
      when: step.api ? `its API ${TROUBLES[step.api]}` : describeSettings(job),
      // A call's only request went out before any answer came.
      standIn: difference.kind === 'request' && call?.observed.requests?.length === 1 ? undefined : now[0]?.standIn,
      call: job.settings ? undefined : writeCallLine(step, log?.subjects ?? []),
      job: { ...job, steps: [step] },
      thrown: hasStopped && call && log && step.valid && !step.api && !job.settings ? { call, log } : undefined,
    });
  }
  return compared;
}

const isEachPlayed = (runs: (Played | null | undefined)[] = []): runs is Played[] => runs.every(Boolean);

function describeSettings({ settings }: Pick<Job, 'settings'>): string | undefined {
  return settings && `it is started with ${listSome([...settings.flags, ...Object.keys(settings.env)], 6)}`;
}

function describeFailedStart(job: Job, { message }: Fault): CallSighting {
  const shown = { before: 'it starts', after: excerpt(message, 160), when: describeSettings(job) };
  return { kind: 'listing', subject: job.server, input: {}, isValid: true, signature: 'start', ...shown };
}

/** What differs under the usual settings too is among the changed definitions. */
function compareListings(script: Script, usual: Compared, other: Compared): CallSighting[] {
  const names = new Set(usual.listed && other.listed?.flat().map(({ name }) => name));
  return [...names].flatMap((name) => {
    const difference = compareDefinitions(other, name);
    if (!difference || difference.signature === compareDefinitions(usual, name)?.signature) return [];
    return {
      ...difference,
      subject: `${script.server}.${name}`,
      input: {},
      isValid: true,
      when: describeSettings(script),
    };
  });
}

function compareDefinitions({ listed }: Compared, name: string): Difference | undefined {
  const [before, after] = (listed ?? []).map((tools) => tools.find((tool) => tool.name === name));
  const describe = (tool: unknown): Played[] => {
    const text = before && after ? toLines(JSON.stringify(tool)) : `it is ${tool ? 'listed' : 'not listed'}`;
    return [{ effects: { listing: text } }];
  };
  return compareRuns(describe(before), describe(after)).difference;
}
