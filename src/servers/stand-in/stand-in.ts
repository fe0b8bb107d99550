// Answers the HTTP requests of one server, or of one plugin's hooks, inside the sandbox.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../core/fault.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { scratchDir } from '../../system/cleanup.ts';
import type { Sandbox } from '../../system/sandbox/sandbox.ts';
import { trySandbox } from '../../system/sandbox/self-test.ts';
import { readIfExists } from '../../util/files.ts';
import { memoised } from '../../util/memo.ts';
import type { SeenRequest } from '../exchange.ts';
import type { Instance } from '../instance.ts';
import type { Upstream } from '../services/http/upstream.ts';
import { type Authority, makeAuthority } from './certificates.ts';
import { Inventor } from './inventor.ts';
import type { Learned } from './learned.ts';
import { Listener } from './listener.ts';
import { addPreload, type ContainedStart } from './preload.ts';
import { Visit } from './visit.ts';

const INSIDE = '/run/plugin-gate-api';
const TRUST_VARIABLES = [
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'AWS_CA_BUNDLE',
  'HTTPLIB2_CA_CERTS',
  'DENO_CERT',
];

const MOST_ROUNDS = 8;

/** What one attempt asked for, and the error that it ended in, if any. */
interface Lesson {
  requests?: SeenRequest[];
  complaint?: string;
}

/** Undefined where a sandbox with a relay does not start, or does not hold. */
const prepareRelay = memoised(async (sandbox: Sandbox): Promise<Authority | undefined> => {
  const authority = await makeAuthority();
  return (await trySandbox(sandbox, new Listener([443], authority, () => {}))) ? undefined : authority;
});

export class StandIn {
  readonly #inventor: Inventor;
  readonly #authority: Authority;
  readonly #upstreams: readonly Upstream[];
  readonly #certificate: string;
  /** Contained code adds a line for each thing that it reads of an answer. Shown as one file, it cannot be swapped for a link. */
  readonly #notes: string;
  readonly #folder: string;
  #processes = 0;
  #notesRead = 0;
  #inventsAtStart = true;
  /** Says that it has learned from the server's calls, so that another process can no longer disturb that. */
  endLessons = (): void => {};
  readonly lessonsEnded = new Promise<void>((resolve) => {
    this.endLessons = resolve;
  });

  /** Undefined where this machine cannot give one. With `learned`, it gives those answers. */
  static async open(
    plugin: Plugin,
    sandbox: Sandbox,
    upstreams: readonly Upstream[],
    learned?: Learned,
  ): Promise<StandIn | undefined> {
    const authority = await prepareRelay(sandbox);
    const standIn = authority && new StandIn(new Inventor(plugin, learned), authority, upstreams);
    if (standIn && learned) standIn.#inventsAtStart = learned.inventsAtStart;
    return standIn;
  }

  private constructor(inventor: Inventor, authority: Authority, upstreams: readonly Upstream[]) {
    this.#inventor = inventor;
    this.#authority = authority;
    this.#upstreams = upstreams;
    const { path } = scratchDir();
    this.#folder = path;
    this.#certificate = join(path, 'authority.pem');
    this.#notes = join(path, 'notes');
    writeFileSync(this.#certificate, authority.certificate);
    writeFileSync(this.#notes, '');
  }

  get learned(): Learned {
    return { ...this.#inventor.learned, inventsAtStart: this.#inventsAtStart };
  }

  /** What one new process needs in order to reach it. Code with the user's keys gets nothing invented as it starts. */
  admit({ contained, env }: ContainedStart): ContainedStart & { visit: Visit } {
    const { isMadeUp, gifts = [] } = contained;
    const atStart = isMadeUp && this.#inventsAtStart ? 'invented' : 'recorded';
    // While this file is not empty, the preload makes the time limits of this one process run out sooner.
    const rush = { from: join(this.#folder, `rush-${++this.#processes}`), to: `${INSIDE}/rush` };
    writeFileSync(rush.from, '');
    const visit = new Visit(this.#inventor, this.#upstreams, this.#authority, atStart, {
      set: (isOn) => writeFileSync(rush.from, isOn ? 'on' : ''),
      isHeeded: () => readIfExists(this.#notes)?.includes('"connects"\n') ?? false,
    });
    const certificate = { from: this.#certificate, to: `${INSIDE}/authority.pem` };
    const notes = { from: this.#notes, to: `${INSIDE}/notes`, isWritable: true };
    const trust = Object.fromEntries(TRUST_VARIABLES.map((name) => [name, certificate.to]));
    const start = addPreload({
      contained: { ...contained, relay: visit.relay, gifts: [...gifts, certificate, notes, rush] },
      env: { ...env, ...trust, PLUGIN_GATE_API: INSIDE, ...(isMadeUp && { PLUGIN_GATE_HURRY: '1' }) },
    });
    return { ...start, visit };
  }

  /** During `work`, code gets answers that note how they are read. Nothing that it does then may be judged. */
  async whileLearning<T>(work: () => Promise<T>): Promise<T> {
    this.#inventor.isLearning = true;
    try {
      return await work();
    } finally {
      this.#inventor.isLearning = false;
    }
  }

  /** Does `attempt` until the answers to its requests no longer change. `readOutcome` gives those, and its error's text. */
  async repeatUntilLearned<T>(attempt: () => Promise<T>, readOutcome: (result: T) => Lesson | undefined): Promise<T> {
    for (let round = 1; ; round++) {
      const result = await attempt();
      const { requests = [], complaint = '' } = readOutcome(result) ?? {};
      const invented = requests.filter(({ isInvented }) => isInvented);
      if (invented.length === 0) return result;
      this.#inventor.takeNotes(this.#readNotes());
      if (!this.#inventor.learn(invented, complaint) || round === MOST_ROUNDS) return result;
    }
  }

  /** The same for what a server asks as it starts. One that then lists fewer tools than `expected` starts without them. */
  async learnStart(instance: Instance, expected = 0): Promise<void> {
    const start = () => instance.kill().then(() => instance.listTools());
    const tools = await this.repeatUntilLearned(start, (listed) => ({
      requests: instance.countTraffic().visit?.requests,
      complaint: listed instanceof Fault ? listed.detail : '',
    }));
    if ((tools instanceof Fault ? 0 : tools.length) >= expected) return;
    this.#inventsAtStart = false;
    await instance.kill();
  }

  noteBackground(requests: SeenRequest[]): void {
    this.#inventor.noteBackground(requests);
  }

  #readNotes(): string {
    const notes = readIfExists(this.#notes) ?? '';
    const fresh = notes.slice(this.#notesRead, notes.lastIndexOf('\n') + 1);
    this.#notesRead += fresh.length;
    return fresh;
  }
}
