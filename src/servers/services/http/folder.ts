// The recordings of one upstream.
import { join } from 'node:path';
import { findFiles } from '../../../plugin/find-files.ts';
import { HTTP_FOLDER, START } from '../../../plugin/http-files.ts';
import { isDirectory } from '../../../util/files.ts';
import type { Credentials } from './credentials.ts';
import type { Request, Response } from './exchange.ts';
import { type HttpFile, readHttpFile } from './file.ts';
import { Player } from './player.ts';
import { Recording, type RecordingSettings, type Recordings } from './recording.ts';

export interface CaseFile extends Partial<Pick<RecordingSettings, 'mode' | 'command' | 'given' | 'repeats'>> {
  /** EVAL/CASE, as a path. */
  name: string;
  /** Likewise, the cases that shared its servers when it was recorded, and do not now. */
  missed: string[];
}

export class RecordingFolder {
  /** What the servers ask for as they start. */
  readonly start: Recording;
  readonly #path: string;
  readonly #settings: Omit<RecordingSettings, 'file'>;
  #all: Player[] | undefined;

  constructor(service: string, recordings: Recordings, credentials: Credentials) {
    this.#path = join(recordings.dir, HTTP_FOLDER, service);
    this.#settings = { ...recordings, service, credentials };
    // One eval does not start every server, so nothing of this file may be dropped for being unused.
    const mode = recordings.mode === 'accept' ? 'replay' : recordings.mode;
    this.start = new Recording({ ...this.#settings, mode, file: this.#read(START), repeats: true });
  }

  open({ name, missed, ...settings }: CaseFile): Recording {
    // The case may record.
    this.#all = undefined;
    const start = this.start.forwards ? new Player(this.#read(START)) : this.start.player;
    const others = [start, ...missed.map((other) => new Player(this.#read(other)))];
    return new Recording({ ...this.#settings, ...settings, file: this.#read(name), others });
  }

  /** From any file of real answers, but never with an error that a case was written to provoke. */
  answerMadeUp(request: Request): Response | undefined {
    this.#all ??= this.#stems()
      .map(readHttpFile)
      .filter(({ isInvented }) => !isInvented)
      .map(
        (file) => new Player({ ...file, exchanges: file.exchanges.filter(({ response }) => response.status < 400) }),
      );
    return this.#all.reduce<Response | undefined>((found, player) => found ?? player.answer(request, true), undefined);
  }

  /** The paths of its files, without their ending. */
  #stems(): string[] {
    const files = isDirectory(this.#path) ? findFiles('**/*.{yaml,yml}', this.#path) : [];
    return [...new Set(files.map((file) => file.replace(/\.ya?ml$/, '')))].sort();
  }

  #read(name: string): HttpFile {
    return readHttpFile(join(this.#path, name));
  }
}
