// What one case asks of the upstreams.
import { setTimeout as delay } from 'node:timers/promises';
import type { Fault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import type { ServerPool } from '../../servers/pool.ts';
import type { CaseFile } from '../../servers/services/http/folder.ts';
import type { Recording, Sent } from '../../servers/services/http/recording.ts';

const QUIET_MS = 250;
/** A server that polls is never quiet. */
const MOST_ROUNDS = 4;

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

  /** Those to each upstream in turn, with its address. */
  get sent(): (Sent & { origin: string })[] {
    const upstreams = this.#pool.services.upstreams.all;
    return this.#recordings.flatMap(({ sent }, index) =>
      sent.map((each) => ({ ...each, origin: upstreams[index]?.origin ?? '' })),
    );
  }

  /** The text of its files, as they were before the case. */
  get storedText(): string {
    return this.#recordings.flatMap(({ player }) => player.file.exchanges[0]?.node.doc.source.text ?? []).join('\n');
  }

  /** The requests that come during `work` are this case's. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    await this.#pool.restarts.startUsers();
    const upstreams = this.#pool.services.upstreams.all;
    for (const upstream of upstreams) upstream.recording = upstream.folder.open(this.#file);
    this.#recordings = upstreams.flatMap(({ recording }) => recording ?? []);
    try {
      const result = await work();
      await this.#untilQuiet();
      return result;
    } finally {
      await Promise.all(upstreams.map((upstream) => upstream.release()));
    }
  }

  /** Gives the files that it wrote. One that cannot be written leaves a `fault`. */
  save(isInvented?: boolean): string[] {
    return this.#recordings.flatMap((recording) => recording.save(isInvented) ?? []);
  }

  unusedProblems(): Problem[] {
    return this.#recordings.flatMap((recording) => recording.unusedProblems());
  }

  /** A server may send a request just after it has answered. A replay that has had all of its requests does not wait. */
  async #untilQuiet(): Promise<void> {
    const { upstreams } = this.#pool.services;
    const mayGetMore = () =>
      !this.fault && this.#recordings.some(({ forwards, player }) => forwards || player.unused.length > 0);
    for (let round = 0; round < MOST_ROUNDS && mayGetMore(); round++) {
      const { asked } = upstreams;
      await delay(QUIET_MS);
      if (upstreams.asked === asked) return;
    }
  }
}
