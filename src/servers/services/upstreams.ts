// The `upstream` services of one plugin, and what its servers ask of them as they start.
import type { Problem } from '../../core/problem.ts';
import type { UpstreamSpec } from '../../plugin/service.ts';
import { mapStrings } from '../../util/json.ts';
import type { Recordings } from './http/recording.ts';
import type { Upstream } from './http/upstream.ts';

export class Upstreams {
  readonly all: Upstream[] = [];
  /** The recordings of the start that this run has written. */
  readonly written = new Set<string>();
  readonly #report: (problem: Problem) => void;
  #isStartMadeUp = false;

  constructor(report: (problem: Problem) => void) {
    this.#report = report;
  }

  /** How many requests have come. */
  get asked(): number {
    return this.all.reduce((sum, upstream) => sum + upstream.asked, 0);
  }

  /** How many of those have found no answer. */
  get unanswered(): number {
    return this.all.reduce((sum, upstream) => sum + upstream.unanswered, 0);
  }

  async add(spec: UpstreamSpec, recordings: Recordings, timeout: number): Promise<void> {
    const { Upstream } = await import('./http/upstream.ts');
    this.all.push(await Upstream.listen(spec, recordings, timeout));
  }

  /** With each local address in place of the real one. */
  toLocal<T>(value: T): T {
    return this.all.reduce((rest, upstream) => mapStrings(rest, upstream.toLocal), value);
  }

  toReal<T>(value: T): T {
    return this.all.reduce((rest, upstream) => mapStrings(rest, upstream.toReal), value);
  }

  /** The requests that come during `start` belong to no case, and have a recording of their own. */
  async whileStarting(start: () => Promise<unknown>): Promise<void> {
    if (!this.#isStartMadeUp) for (const upstream of this.all) upstream.recording = upstream.folder.start;
    try {
      await start();
    } finally {
      await Promise.all(this.all.map((upstream) => upstream.release()));
    }
    if (!this.#isStartMadeUp) for (const upstream of this.all) this.#keepStart(upstream);
  }

  /** A server is started with settings that the gate made up, so no request of a start may get out from now on. */
  noteMadeUpStart(): void {
    this.#isStartMadeUp = true;
    for (const upstream of this.all) upstream.recording = undefined;
  }

  /** To be called when every server has had its turn to start. */
  reportUnusedAtStart(): void {
    if (!this.#isStartMadeUp) this.all.flatMap(({ folder }) => folder.start.unusedProblems()).forEach(this.#report);
  }

  async stop(): Promise<void> {
    await Promise.all(this.all.map((upstream) => upstream.stop()));
  }

  #keepStart({ folder: { start }, spec }: Upstream): void {
    const file = start.save();
    if (file) this.written.add(file);
    if (!start.fault) return;
    // A server that cannot do without the answer has a finding of its own.
    const severity = start.fault.rule === 'http.unrecorded' ? 'warning' : undefined;
    this.#report({ ...start.fault.at(spec.node.place, `while the servers start, ${start.fault.message}`), severity });
  }
}
