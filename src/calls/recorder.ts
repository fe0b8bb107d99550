// Gives steps to one contained server and makes their records, through its restarts and up to a deadline.

import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../core/fault.ts';
import type { Sources } from '../plugin/sources.ts';
import { countSince, type Exchange } from '../servers/exchange.ts';
import type { Instance } from '../servers/instance.ts';
import type { Environment } from '../system/environment.ts';
import { findWantedKeys } from './keys.ts';
import { makeRecord, readStderr } from './make-record.ts';
import { makeUnknownStep } from './plans/unknown-tool.ts';
import { type CallLog, type CallRecord, labelOf, type Observed, type Step, type Subject } from './record.ts';
import { findIds, KnownIds } from './references.ts';
import { watchMarks } from './watch-marks.ts';

const LIMIT_MS = 15_000;
/** For a call that is made again, and for all once one has run out of time: more long waits would leave many uncalled. */
const SHORT_LIMIT_MS = 3000;
/** An error that nothing catches may end a server just after its answer. */
const AFTERMATH_MS = 300;
/** Enough for a request that a server sends without waiting for it. */
const IDLE_MS = 100;

/** After a message that is too large, nothing more can be read. */
export const isFatal = ({ result }: CallRecord): boolean =>
  result.status === 'crashed' || result.status === 'oversized';

export class Recorder {
  readonly instance: Instance;
  readonly log: CallLog;
  /** Why it did not start again. */
  down: Fault | undefined;
  readonly #sources: Sources;
  readonly #onCall: (step: Step) => void;
  readonly #subjects: Map<string, Subject>;
  /** Each record with the output that is still coming in for it. The answers themselves are not kept. */
  readonly #outputs = new Map<CallRecord, Omit<Exchange, 'reply'>>();
  /** Those that the running process has given. */
  #ids = new KnownIds();
  /** The placeholders that steps have brought. */
  #keys: Environment = {};
  #limit: number;
  #deadline = 0;
  #isRunning = true;

  /** The instance has been started. */
  constructor(instance: Instance, log: CallLog, sources: Sources, onCall: (step: Step) => void) {
    this.instance = instance;
    this.log = log;
    this.#sources = sources;
    this.#onCall = onCall;
    this.#subjects = new Map(log.subjects.map((subject) => [labelOf(subject), subject]));
    this.#limit = Math.min(instance.plan.timeout, LIMIT_MS);
  }

  get hasTime(): boolean {
    return performance.now() < this.#deadline && !this.down;
  }

  /** Sets the deadline, after which no call should start. */
  allow(allowanceMs: number): void {
    this.#deadline = performance.now() + allowanceMs;
  }

  /** Leaves the calls from now on at most this much time together, and a short limit each. */
  hurry(allowanceMs: number): void {
    this.#deadline = Math.min(this.#deadline, performance.now() + allowanceMs);
    this.#limit = Math.min(this.#limit, SHORT_LIMIT_MS);
  }

  findSubject({ subject }: Step): Subject | undefined {
    return this.#subjects.get(labelOf(subject));
  }

  /** Says whether it is running now. */
  async start(): Promise<boolean> {
    if (this.#isRunning) return true;
    const listed = await this.instance.listTools();
    if (listed instanceof Fault) this.down = listed;
    this.#isRunning = !this.down;
    return this.#isRunning;
  }

  async stop(): Promise<void> {
    this.#isRunning = false;
    this.#ids = new KnownIds();
    await this.instance.kill();
  }

  lacksKeys({ keys = {} }: Step): boolean {
    return Object.keys(keys).some((name) => !Object.hasOwn(this.#keys, name));
  }

  /** Starts it afresh with these variables too. One that does not start with them goes on without. */
  async addKeys(keys: Environment = {}): Promise<void> {
    const { plan } = this.instance;
    const { launch } = plan;
    this.#keys = { ...this.#keys, ...keys };
    if (launch.kind === 'remote') return;
    this.log.hasPlaceholders = true;
    await this.stop();
    // This plan is the instance's own, but its launch is shared with others.
    plan.launch = { ...launch, env: { ...launch.env, ...keys } };
    if (await this.start()) return;
    await this.stop();
    plan.launch = launch;
    this.down = undefined;
  }

  async call(step: Step, plan: string, timeout = this.#limit): Promise<CallRecord> {
    return (await this.callForReply(step, plan, timeout)).record;
  }

  /** The record holds only the start of an answer, so this gives the whole too. */
  async callForReply(
    step: Step,
    plan: string,
    timeout = this.#limit,
  ): Promise<{ record: CallRecord; reply: Exchange['reply'] }> {
    const { kind, name } = step.subject;
    const definition = this.findSubject(step)?.definition ?? { name: name.slice(this.log.server.length + 1) };
    this.#onCall(step);
    const cancels = step.trial?.delivery === 'cancelled';
    const options = { timeout, keepsRunning: true, cancels, api: step.api ?? 'invented' } as const;
    const haveMarksChanged = step.trial?.aimsAtMarks ? watchMarks(this.instance.home) : undefined;
    const exchange = await this.instance.send({ kind, definition, input: this.#ids.fill(step.input) }, options);
    const record = makeRecord(exchange, step, plan, this.#sources);
    record.observed.changedMarks = haveMarksChanged?.();
    const { reply, ...output } = exchange;
    this.#outputs.set(record, output);
    if (record.result.status === 'answered' && !(reply instanceof Fault)) record.ids = findIds(reply);
    if (!step.trial) this.#ids.add(labelOf(step.subject), record.ids);
    record.wantedKeys = findWantedKeys(record, this.instance.plan, this.#sources, this.log.hints?.readme);
    return { record, reply };
  }

  /** Makes the calls in turn in a new process, until one ends it. Gives no records where the time runs out. */
  async replay(steps: Step[], waitsForDeath = false): Promise<CallRecord[]> {
    if (this.hasTime) await this.stop();
    const records: CallRecord[] = [];
    for (const step of steps) {
      if (!this.hasTime || !(await this.start())) return [];
      const record = await this.call(step, 'replay', Math.min(this.#limit, SHORT_LIMIT_MS));
      const waits = waitsForDeath && step === steps.at(-1) && !isFatal(record);
      records.push((waits && (await this.findDeathAfter(record, AFTERMATH_MS))) || record);
      if (isFatal(record)) break;
    }
    await this.stop();
    return records;
  }

  /** Asks for its tools, to see whether it has outlived its last call. If not, gives that call as a crash. */
  async findDeathAfter(last: CallRecord, pauseMs: number): Promise<CallRecord | undefined> {
    const output = this.#outputs.get(last);
    if (!this.#isRunning || !output) return undefined;
    if (pauseMs > 0) await delay(pauseMs);
    const listed = await this.instance.listTools(SHORT_LIMIT_MS);
    if (!(listed instanceof Fault)) {
      const names = new Set(listed.map(({ name }) => name));
      const gone = this.log.subjects.filter(({ kind, definition }) => kind === 'tool' && !names.has(definition.name));
      this.log.unlisted = [...new Set([...(this.log.unlisted ?? []), ...gone.map(({ name }) => name)])];
    }
    if (!(listed instanceof Fault) || listed.rule !== 'server.crash') return undefined;
    // A request that it did not wait for may have failed after the answer.
    const seen = countSince(output.before, this.instance.countTraffic());
    const death = makeRecord({ ...output, ...seen, reply: listed }, last.step, last.plan, this.#sources);
    const hadHandledFailure = last.result.status === 'refused' && Boolean(last.observed.failedConnections);
    return { ...death, isAfterAnswer: true, hadHandledFailure };
  }

  /** Whether it tries the network even for a call that runs none of its functions. */
  async triesNetworkWhenIdle(): Promise<boolean> {
    if (!(await this.start())) return false;
    const before = this.instance.countTraffic();
    await this.call(makeUnknownStep(this.log.server), 'control', SHORT_LIMIT_MS);
    await delay(IDLE_MS);
    return Boolean(countSince(before, this.instance.countTraffic()).failedConnections);
  }

  /** What was seen of the network from the start of a call to the start of the next. */
  observeUntilNext(call: CallRecord): Observed {
    const own = this.#outputs.get(call);
    const next = [...this.#outputs.values()].find(({ id, process }) => id === call.id + 1 && process === call.process);
    return own && next ? countSince(own.before, next.before) : {};
  }

  /** Adds the output that has come in for each call. */
  seal(): void {
    for (const [{ observed }, output] of this.#outputs) {
      observed.stderr = readStderr(output) || observed.stderr;
      observed.asides = output.asides.map(({ rule, message, fix }) => ({ rule, message, fix }));
    }
  }
}
