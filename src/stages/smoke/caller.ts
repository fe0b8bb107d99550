// Makes many calls of one server in little time, and still knows which call did what.
//
// Calls go one after another to one process. A slow call is left waiting while the next goes out, as long as the server
// shows that it can still answer. A new process is started only when the last one has died or is stuck.
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../core/fault.ts';
import type { ToolDefinition } from '../../core/tool.ts';
import { without } from '../../servers/inputs/inputs.ts';
import { isObject, listOf } from '../../util/json.ts';
import type { ContainedServer } from './process.ts';
import { type Attempt, type Call, ruleOf, type Subject } from './subjects.ts';

const LIMIT_MS = 15_000;
/** Once a call has run out of time, a long wait for the next would leave many uncalled. */
const SHORT_LIMIT_MS = 3000;
/** After this the next call need not wait. */
const PATIENCE_MS = 200;
/** A function that answered after this long gets no further valid input. */
const SLOW_MS = 2000;
/** An error that nothing catches may end a server just after its answer. */
const AFTERMATH_MS = 300;
const MOST_SUSPECTS = 12;

const wait = (ms: number): Promise<undefined> => delay(ms, undefined, { ref: false });

/** After a message that is too large, nothing more can be read. */
const isFatal = (attempt: Attempt): boolean => ['server.crash', 'server.oversized'].includes(ruleOf(attempt) ?? '');

/** The latest call of each subject, the latest first. */
function lastOfEach(calls: Call[]): Call[] {
  return calls.filter((call) => calls.findLast(({ subject }) => subject === call.subject) === call).reverse();
}

export class Caller {
  /** Why no more calls could be made, apart from time. */
  down: Fault | undefined;
  ranOutOfTime = false;
  /** It died, and no call that was made again by itself did the same. */
  unexplained: { attempt: Attempt; after: Subject[] } | undefined;
  readonly #server: ContainedServer;
  #deadline: number;
  #limit: number;
  #isRunning = true;
  /** The calls that this process has had. */
  #made: Call[] = [];
  #waiting = new Map<Call, Promise<void>>();
  #death: Attempt | undefined;
  /** These get no more calls. */
  readonly #finished = new Set<Subject>();
  readonly #slow = new Set<Subject>();

  /** The server has been started. */
  constructor(server: ContainedServer, callTimeout: number, allowanceMs: number) {
    this.#deadline = performance.now() + allowanceMs;
    this.#server = server;
    this.#limit = Math.min(callTimeout, LIMIT_MS);
  }

  get hasTime(): boolean {
    return performance.now() < this.#deadline && !this.down;
  }

  /** Leaves the calls from now on only this much time together, and a short limit each. */
  hurry(allowanceMs: number): void {
    this.#deadline = Math.min(this.#deadline, performance.now() + allowanceMs);
    this.#limit = Math.min(this.#limit, SHORT_LIMIT_MS);
  }

  /** Adds each call's attempt to its subject. */
  async callEach(calls: Call[], onCall: (call: Call) => void): Promise<void> {
    let queue = calls;
    for (;;) {
      queue = queue.filter((call) => this.#isWanted(call));
      const call = this.hasTime ? queue.find(({ subject }) => !this.#isBusy(subject)) : undefined;
      if (call) {
        onCall(call);
        queue = queue.filter((other) => other !== call);
        if (await this.#start()) queue.unshift(...(await this.#begin(call)));
      } else if (this.#waiting.size > 0) {
        await Promise.race(this.#waiting.values());
      } else if (!(await this.#hasDiedSince())) {
        this.ranOutOfTime ||= !this.down && queue.length > 0;
        return;
      }
      if (this.#death) queue.unshift(...(await this.#explain(this.#death)));
    }
  }

  /** The server's tools, if it is running and says. */
  async list(): Promise<string[] | undefined> {
    const listed = this.#isRunning ? await this.#listWithin(SHORT_LIMIT_MS) : undefined;
    return Array.isArray(listed) ? listed.map(({ name }) => name) : undefined;
  }

  #listWithin(limit: number): Promise<ToolDefinition[] | Fault | undefined> {
    return Promise.race([this.#server.list(), wait(limit)]);
  }

  #isWanted({ subject, isValid }: Call): boolean {
    return !this.#finished.has(subject) && !(isValid && this.#slow.has(subject));
  }

  #isBusy(subject: Subject): boolean {
    return [...this.#waiting.keys()].some((call) => call.subject === subject);
  }

  async #start(): Promise<boolean> {
    if (this.#isRunning) return true;
    const listed = await this.#listWithin(LIMIT_MS);
    this.#isRunning = Array.isArray(listed);
    if (!Array.isArray(listed)) this.down = listed ?? new Fault('server.timeout', 'did not list its tools again', '');
    return this.#isRunning;
  }

  /** Gives the calls that were still waiting, and so have no attempt. */
  async #stop(): Promise<Call[]> {
    const cutShort = [...this.#waiting.keys()];
    this.#waiting = new Map();
    this.#made = [];
    this.#death = undefined;
    this.#isRunning = false;
    await this.#server.stop();
    return cutShort;
  }

  /** Returns when the next call may go out. Gives the calls that have to be made again. */
  async #begin(call: Call): Promise<Call[]> {
    const started = performance.now();
    const waiting = this.#waiting;
    const done = this.#server.send(call, this.#limit).then((attempt) => {
      // Its process has been stopped since.
      if (waiting !== this.#waiting) return;
      if (isFatal(attempt)) {
        this.#death = attempt;
        return;
      }
      waiting.delete(call);
      if (performance.now() - started > SLOW_MS) this.#slow.add(call.subject);
      this.#keep(call.subject, attempt);
    });
    waiting.set(call, done);
    this.#made.push(call);
    await Promise.race([done, wait(PATIENCE_MS)]);
    if (this.#death || (!waiting.has(call) && !this.#finished.has(call.subject))) return [];
    const listing = this.#server.list();
    await Promise.race([done, listing]);
    // Only a call that ran out of time has finished its subject.
    const isStuck = this.#finished.has(call.subject) && !(await Promise.race([listing, wait(PATIENCE_MS)]));
    return isStuck ? this.#stop() : [];
  }

  #keep(subject: Subject, attempt: Attempt): void {
    subject.attempts.push(attempt);
    const isLate = ruleOf(attempt) === 'server.timeout';
    if (isLate) this.#limit = Math.min(this.#limit, SHORT_LIMIT_MS);
    if (isLate || isFatal(attempt)) this.#finished.add(subject);
  }

  /** Looks whether the last call ended the server after answering. */
  async #hasDiedSince(): Promise<boolean> {
    const last = this.#made.at(-1);
    const attempt = last?.subject.attempts.at(-1);
    if (!attempt || !this.#isRunning) return false;
    this.#death = await this.#aftermathOf(attempt, 0);
    return this.#death !== undefined;
  }

  async #aftermathOf(attempt: Attempt, pauseMs: number): Promise<Attempt | undefined> {
    if (pauseMs > 0) await delay(pauseMs);
    const listed = await this.#listWithin(SHORT_LIMIT_MS);
    return listed instanceof Fault && listed.rule === 'server.crash' ? { ...attempt, reply: listed } : undefined;
  }

  /** Finds the call that ends the server by itself. Gives the calls that have to be made again. */
  async #explain(death: Attempt): Promise<Call[]> {
    const made = this.#made;
    const cutShort = await this.#stop();
    const answered = made.filter((call) => !cutShort.includes(call));
    const [newest, ...older] = cutShort.toReversed();
    const suspects = [newest, ...lastOfEach(answered).slice(0, MOST_SUSPECTS), ...older].filter(
      (call) => call !== undefined,
    );
    for (const call of suspects) {
      const fatal = made.length === 1 ? death : await this.#dieAlone(call);
      if (!fatal) continue;
      this.#keep(call.subject, await this.#smallest(call, fatal));
      return cutShort.filter((other) => other !== call);
    }
    this.unexplained ??= { attempt: death, after: made.slice(-3).map(({ subject }) => subject) };
    // Making them again in company could end the same way for ever.
    return [];
  }

  /** Makes one call of a new process. Gives the attempt if the process died, and otherwise keeps a first one. */
  async #dieAlone(call: Call): Promise<Attempt | undefined> {
    if (!this.hasTime || !(await this.#start())) return undefined;
    const attempt = await this.#server.send(call, Math.min(this.#limit, SHORT_LIMIT_MS));
    const fatal = isFatal(attempt) ? attempt : await this.#aftermathOf(attempt, AFTERMATH_MS);
    await this.#stop();
    if (!fatal && call.subject.attempts.length === 0) this.#keep(call.subject, attempt);
    return fatal;
  }

  /** The same death without the optional arguments that it does not need. */
  async #smallest(call: Call, fatal: Attempt): Promise<Attempt> {
    const { inputSchema } = call.subject.definition;
    const required = listOf(isObject(inputSchema) && inputSchema.required);
    let smallest = fatal;
    for (const name of call.isValid ? Object.keys(call.input) : []) {
      if (required.includes(name)) continue;
      smallest = (await this.#dieAlone({ ...call, input: without(smallest.input, name) })) ?? smallest;
    }
    return smallest;
  }
}
