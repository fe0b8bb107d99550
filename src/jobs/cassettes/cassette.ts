import { Fault } from '../../core/fault.ts';
import type { Exchange } from './exchange.ts';
import { type CassetteKind, readCassette, Unplayable, writeCassette } from './files.ts';
import { Player, type Staleness } from './player.ts';
import type { Portable } from './portable.ts';

/**
 * - `replay` answers from the cassette, and halts where it is stale.
 * - `lenient` goes on with a stale cassette for as long as it has answers.
 * - `mend` replays as far as it is true, and records from there on.
 * - `record` and `live` never replay; only the first keeps the answers.
 */
export type Mode = 'replay' | 'lenient' | 'mend' | 'record' | 'live';

export interface CassetteSettings {
  file: string;
  /** The file as a message names it. */
  label: string;
  kind: CassetteKind;
  mode: Mode;
  volatile: readonly RegExp[];
  portable(): Portable;
  /** The command that records it again. */
  remedy: string;
}

/** A cassette that says nothing about today's plugin. */
export class StaleCassette extends Fault {
  /** What did not agree, without the name of the file. */
  readonly difference: string;

  constructor({ label, remedy }: CassetteSettings, { why, detail }: Staleness) {
    super('eval.stale', `${label} is stale: ${why}`, `if the change is intended, run ${remedy}`, detail);
    this.difference = why;
  }
}

/** One case's cassette, of a model's answers or of a flow's steps, through one run of its job. */
export class Cassette {
  /** Every request of this run with its answer. */
  readonly exchanges: Exchange[] = [];
  readonly #settings: CassetteSettings;
  readonly #found: Exchange[] | Unplayable | undefined;
  readonly #player: Player | undefined;

  /** `given` takes the place of the file's content. */
  constructor(settings: CassetteSettings, given?: Exchange[]) {
    const { file, kind, mode, volatile } = settings;
    this.#settings = settings;
    this.#found = given ?? (mode === 'live' ? undefined : readCassette(file, kind));
    this.#player = Array.isArray(this.#found) && mode !== 'record' ? new Player(this.#found, volatile) : undefined;
  }

  get exists(): boolean {
    return this.#found !== undefined;
  }

  /** Whether the mode answers from the cassette alone. */
  get replays(): boolean {
    return this.#settings.mode === 'replay' || this.#settings.mode === 'lenient';
  }

  get #keeps(): boolean {
    return this.#settings.mode === 'record' || this.#settings.mode === 'mend';
  }

  /** Why this run says nothing about today's plugin, once it has ended. */
  get stale(): StaleCassette | undefined {
    const staleness = this.#keeps ? undefined : this.#player?.stale;
    return staleness && new StaleCassette(this.#settings, staleness);
  }

  /** Answers a request from the cassette where the mode allows, and else through `real`. */
  async through<T>(request: Omit<Exchange, 'answer'>, real: () => Promise<T>): Promise<T> {
    const { mode, label, portable } = this.#settings;
    if (this.#found instanceof Unplayable && (this.#found.foreign || !this.#keeps)) {
      throw new Fault(this.#found.rule, `${label} ${this.#found.message}`, this.#found.fix);
    }
    const asked = { ...request, sent: request.sent.map(portable().sent) };
    const stored = this.#player?.answer(asked);
    const stale = this.stale;
    if (stale && (mode === 'replay' || stored === undefined)) throw stale;
    const isReplayed = stored !== undefined && !(mode === 'mend' && this.#player?.stale);
    const answer = isReplayed ? (portable().from(stored) as T) : await real();
    this.exchanges.push({ ...asked, answer: isReplayed ? stored : portable().to(answer) });
    return answer;
  }

  /** To be called when the job has run to its end. */
  finish(): void {
    this.#player?.finish();
  }

  /** Keeps this run where the mode says so, and gives the file if it was written. */
  save(): string | undefined {
    const { file, kind } = this.#settings;
    const isCurrent = this.#player !== undefined && !this.#player.stale;
    const isForeign = this.#found instanceof Unplayable && this.#found.foreign;
    if (!this.#keeps || isCurrent || isForeign || (this.exchanges.length === 0 && !this.exists)) return undefined;
    return writeCassette(file, kind, this.exchanges) ? file : undefined;
  }
}
