// Finds the changed line behind a difference, by making its call alone and seeing which edits that reaches.
import { isDeepStrictEqual } from 'node:util';
import { groupByCause, type Sighting } from '../../calls/behaviour/causes.ts';
import { isServerSource } from '../../plugin/sources.ts';
import { relativePath } from '../../util/files.ts';
import { getOrMake } from '../../util/memo.ts';
import type { BaseCommit, LiveContext } from '../context.ts';
import { collectLines } from '../lines.ts';
import type { CallSighting } from './comparison.ts';
import { type Edit, findReachedLine } from './edits.ts';
import { type Job, playJob } from './playback.ts';

/** Each takes a process. */
const MOST_SEARCHES = 8;
/** A longer edit may well hold several causes. */
const MOST_LINES_OF_CAUSE = 10;
const NOT_RUN = /\.(md|snap)$|(^|[/._-])(tests?|specs?|__tests__)[/._-]/i;

type Place = NonNullable<Sighting['place']>;

/** Gives a `place` to those for which there is just one. */
export async function addPlaces(
  context: LiveContext,
  base: BaseCommit,
  edits: Edit[],
  sightings: CallSighting[],
): Promise<void> {
  const { plugin } = context;
  const [only, ...others] = edits;
  if (!only) return;
  const mayMatter = (path: string) =>
    !isServerSource(plugin.dir, path) && !NOT_RUN.test(relativePath(plugin.root, path));
  if (others.length === 0 && !base.listChanges(plugin).some(mayMatter)) {
    for (const sighting of sightings) sighting.place = toPlace(only, only.start);
    return;
  }
  const atStart = new Map<string, Promise<Place[]>>();
  for (const group of groupByCause(sightings).slice(0, MOST_SEARCHES)) {
    const [{ job }] = group;
    if (!job) continue;
    const reached = await findReached(context, edits, job);
    const withoutCall = () => findReached(context, edits, { ...job, steps: [] });
    const started = reached.length > 1 ? await getOrMake(atStart, job.server, withoutCall) : [];
    const own = reached.filter((place) => !started.some((other) => isDeepStrictEqual(place, other)));
    if (own.length === 1) for (const sighting of group) sighting.place = own[0];
  }
}

async function findReached(context: LiveContext, edits: Edit[], job: Job): Promise<Place[]> {
  const log = context.pool.server(job.server)?.plan?.lines?.renew();
  if (!log) return [];
  await playJob(context, job, log);
  const files = await collectLines(context, [log]);
  return edits.flatMap((edit) => {
    const line = findReachedLine(edit, files);
    return line === undefined ? [] : toPlace(edit, line);
  });
}

function toPlace({ file, lines, start }: Edit, line: number): Place {
  return { file, line, cause: lines.length <= MOST_LINES_OF_CAUSE ? `${file}:${start}` : undefined };
}
