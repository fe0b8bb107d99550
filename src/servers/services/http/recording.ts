import { asFault, Fault } from '../../../core/fault.ts';
import type { Problem } from '../../../core/problem.ts';
import { relativePath } from '../../../util/files.ts';
import { count, excerpt } from '../../../util/text.ts';
import type { Credentials } from './credentials.ts';
import { type Exchange, lineOf, type Request, type Response } from './exchange.ts';
import { type HttpFile, writeHttpFile } from './file.ts';
import { type Given, Player } from './player.ts';
import { unrecorded } from './unrecorded.ts';

/**
 * `record` asks the upstream every time, and `mend` only where the file has no answer. The others never do.
 * - `replay` changes no file.
 * - `accept` gives a changed request the answer of the one that it replaces, and writes that down.
 * - `make-up` answers from any recording or else from the stand-in, and writes that down.
 */
export type HttpMode = 'replay' | 'mend' | 'record' | 'accept' | 'make-up';

/** A request that came, without its credentials. Of its headers only the names are kept. */
export interface Sent {
  request: Request;
  headers: string[];
  status?: number;
  isInvented?: boolean;
}

/** Where a run's recordings are, and what it does with them. */
export interface Recordings {
  /** The folder of the plugin that is checked. */
  dir: string;
  mode: HttpMode;
  /** The command that makes them again. */
  command: string;
  /** No file is written, whatever the mode. */
  isDry?: boolean;
}

export interface RecordingSettings extends Recordings {
  service: string;
  credentials: Credentials;
  file: HttpFile;
  given?: Given;
  /** Any request may come more often than it was recorded, as after a restart. */
  repeats?: boolean;
  /** For what a server asks for only once, and may have got before this case. */
  others?: Player[];
}

/** The requests to one upstream during one case, or while the servers start. */
export class Recording {
  /** The first thing that went wrong. */
  fault: Fault | undefined;
  readonly player: Player;
  readonly sent: Sent[] = [];
  readonly #settings: RecordingSettings;
  readonly #mode: HttpMode;
  /** In the order of their requests. One that is under way has no response yet. */
  readonly #exchanges: Partial<Exchange>[] = [];
  #hasNew = false;

  constructor(settings: RecordingSettings) {
    const { file, mode, given } = settings;
    this.#settings = settings;
    this.#mode = file.isOurs ? mode : 'replay';
    this.player = new Player(file, given);
    if (file.mistake && !this.forwards) this.fault = this.#unreadable(file.mistake);
  }

  get forwards(): boolean {
    return this.#mode === 'record' || this.#mode === 'mend';
  }

  get makesUp(): boolean {
    return this.#mode === 'make-up';
  }

  /** `ask` gets a new answer. Throws a fault where there is none. */
  async answer(request: Request, headers: string[], ask: (sent: Sent) => Promise<Response>): Promise<Response> {
    const sent: Sent = { request: this.#settings.credentials.hideInRequest(request, !this.makesUp), headers };
    this.sent.push(sent);
    const response = await this.#findAnswer(request, sent.request, () => ask(sent));
    sent.status = response.status;
    return response;
  }

  async #findAnswer(request: Request, hidden: Request, ask: () => Promise<Response>): Promise<Response> {
    const { service, credentials, dir, command, others = [] } = this.#settings;
    if (this.#mode !== 'record' && !this.makesUp) {
      const repeats = this.#settings.repeats || !this.player.file.isOurs || ['GET', 'HEAD'].includes(request.method);
      const own = this.player.answer(hidden, repeats);
      if (own) this.#exchanges.push({ request: hidden, response: own });
      const stored = others.reduce((found, other) => found ?? other.answer(hidden, true), own);
      if (stored) return stored;
      if (!this.forwards) {
        const kept = this.#mode === 'accept' && this.player.answerChanged(hidden);
        if (!kept) throw unrecorded(hidden, service, this.player, dir, command);
        this.#exchanges.push({ request: hidden, response: kept });
        this.#hasNew = true;
        return kept;
      }
    }
    const exchange: Partial<Exchange> = { request };
    this.#exchanges.push(exchange);
    exchange.response = await ask();
    this.#hasNew = true;
    // A token in this answer is to be hidden in all that is stored from now on, a model's cassette included.
    if (!this.makesUp) credentials.hideInAll([{ request, response: exchange.response }]);
    return exchange.response;
  }

  /** Keeps this run where the mode says so, and gives the file if it was written. */
  save(isInvented = this.player.file.isInvented && this.#mode !== 'record'): string | undefined {
    const { credentials, file, repeats, isDry } = this.#settings;
    const isChanged = this.#hasNew || this.player.unused.length > 0 || file.mistake !== undefined;
    if (this.#mode === 'replay' || isDry || this.fault || !isChanged) return undefined;
    const all = credentials.hideInAll(this.#exchanges.filter((each): each is Exchange => each.response !== undefined));
    // A server is started more than once.
    const kept = repeats ? [...new Map(all.map((each) => [JSON.stringify(each.request), each])).values()] : all;
    try {
      return writeHttpFile(file.path, kept, isInvented) ? file.path : undefined;
    } catch (error) {
      this.fault = asFault(error);
      return undefined;
    }
  }

  /** To be asked when its requests are over. */
  unusedProblems(): Problem[] {
    const [first, ...rest] = this.player.unused;
    if (!first || this.#mode !== 'replay' || this.fault) return [];
    const { file, command } = this.#settings;
    const more = rest.length > 0 ? `, nor ${count(rest.length, 'other')} in this file` : '';
    return [
      {
        rule: 'http.unused',
        at: first.node.place,
        message: `the server did not send ${excerpt(lineOf(first.request), 200)}${more}`,
        fix: file.isOurs ? `if that is intended, run ${command}` : 'if that is intended, remove it from this file',
      },
    ];
  }

  #unreadable({ at, message, fix }: Problem): Fault {
    const where = `${relativePath(this.#settings.dir, at.file)}:${at.line}`;
    return new Fault('recording.unreadable', `${where} cannot be replayed: ${message}`, fix);
  }
}
