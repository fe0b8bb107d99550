import type { TraceEvent } from '../../../core/trace.ts';
import { listSome } from '../../../util/text.ts';
import type { Mismatch, Watcher } from '../mismatch.ts';
import { editOf, endsWithPath } from './edits.ts';

const MOST_KEPT = 20;

/** `calls.writes`. A write counts unless its result says that it failed: some formats keep no results. */
export class WriteWatcher implements Watcher {
  readonly #wanted: { path: string; pending: Set<string>; made: boolean }[];
  readonly #written = new Set<string>();

  constructor(paths: string[]) {
    this.#wanted = paths.map((path) => ({ path, pending: new Set(), made: false }));
  }

  see(event: TraceEvent): void {
    if (event.type === 'result') {
      for (const wanted of this.#wanted) if (wanted.pending.delete(event.id) && event.ok) wanted.made = true;
    }
    if (event.type !== 'call' || event.blocked || this.#wanted.every(({ made }) => made)) return;
    for (const path of editOf(event)?.paths ?? []) {
      if (this.#written.size < MOST_KEPT) this.#written.add(path);
      for (const wanted of this.#wanted)
        if (!wanted.made && wanted.pending.size < MOST_KEPT && endsWithPath(path, wanted.path))
          wanted.pending.add(event.id);
    }
  }

  mismatches(): Mismatch[] {
    const actual = this.#written.size > 0 ? `attempts to write ${listSome([...this.#written])}` : 'no writes';
    return this.#wanted.flatMap(({ path, pending, made }, index) =>
      made || pending.size > 0
        ? []
        : {
            field: ['calls', 'writes', index],
            reason: `${path} was not written`,
            expected: `a write of ${path}`,
            actual,
          },
    );
  }
}
