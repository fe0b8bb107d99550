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
const MOST_SEARCHES = 12;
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
  const finder = new PlaceFinder(context, edits);
  for (const group of groupByCause(sightings)) {
    const examples = group.filter(
      ({ subject }, index) => group.findIndex((each) => each.subject === subject) === index,
    );
    // Two edits may change the same words. Where the first and the last function agree, the others are taken to.
    const first = await finder.find(group[0]);
    const agree = isDeepStrictEqual(first, await finder.find(examples.at(-1)));
    for (const example of examples) {
      const place = agree ? first : await finder.find(example);
      for (const sighting of group) if (sighting.subject === example.subject) sighting.place = place;
    }
  }
}

class PlaceFinder {
  readonly #context: LiveContext;
  readonly #edits: Edit[];
  readonly #found = new Map<Job, Promise<Place | undefined>>();
  /** The edits that each server reaches with no call. */
  readonly #atStart = new Map<string, Promise<Place[]>>();

  constructor(context: LiveContext, edits: Edit[]) {
    this.#context = context;
    this.#edits = edits;
  }

  async find({ job }: Pick<CallSighting, 'job'> = {}): Promise<Place | undefined> {
    if (!job || (this.#found.size >= MOST_SEARCHES && !this.#found.has(job))) return undefined;
    return getOrMake(this.#found, job, () => this.#search(job));
  }

  async #search(job: Job): Promise<Place | undefined> {
    const reached = await findReached(this.#context, this.#edits, job);
    const withoutCall = () => findReached(this.#context, this.#edits, { ...job, steps: [] });
    const started = reached.length > 1 ? await getOrMake(this.#atStart, job.server, withoutCall) : [];
    const own = reached.filter((place) => !started.some((other) => isDeepStrictEqual(place, other)));
    return own.length === 1 ? own[0] : undefined;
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
