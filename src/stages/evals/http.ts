// What one case asks of the upstreams.
import type { Fault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import type { ServerPool } from '../../servers/pool.ts';
import type { CaseFile } from '../../servers/services/http/folder.ts';
import type { Recording } from '../../servers/services/http/recording.ts';

export class CaseHttp {
  readonly #pool: ServerPool;
  readonly #file: CaseFile;
  /** One for each upstream. */
  #recordings: Recording[] = [];

  constructor(pool: ServerPool, file: CaseFile) {
    this.#pool = pool;
    this.#file = file;
  }

  get fault(): Fault | undefined {
    return this.#recordings.find(({ fault }) => fault)?.fault;
  }

  /** The requests that come during `work` are this case's. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    await this.#pool.warm();
    const upstreams = this.#pool.services.upstreams.all;
    for (const upstream of upstreams) upstream.recording = upstream.folder.open(this.#file);
    this.#recordings = upstreams.flatMap(({ recording }) => recording ?? []);
    try {
      return await work();
    } finally {
      await Promise.all(upstreams.map((upstream) => upstream.release()));
    }
  }

  /** Gives the files that it wrote. One that cannot be written leaves a `fault`. */
  save(): string[] {
    return this.#recordings.flatMap((recording) => recording.save() ?? []);
  }

  unusedProblems(): Problem[] {
    return this.#recordings.flatMap((recording) => recording.unusedProblems());
  }
}
