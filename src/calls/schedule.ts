// Makes many calls of one contained server in little time, and still knows which call did what.
//
// Calls go one after another to one process. A slow call is left waiting while the next goes out, as long as the server
// shows that it can still answer. A new process is started only when the last one has died or is stuck.

import { setTimeout as delay } from 'node:timers/promises';
import type { Fault } from '../core/fault.ts';
import { hidesError } from './make-record.ts';
import type { Plan } from './plan.ts';
import {
  type CallLog,
  type CallRecord,
  hasSucceeded,
  isCutOff,
  labelOf,
  namesNetwork,
  type Step,
  triedNetwork,
} from './record.ts';
import { isFatal, type Recorder } from './recorder.ts';
import { findNeededSteps, isSameFailure, shrinkInput } from './shrink.ts';

/** For all the planned calls of one server. */
export const ALLOWANCE_MS = 40_000;
/** For all the trials of one server. */
const TRIALS_ALLOWANCE_MS = 15_000;
/** For each round of calls that are made again in order to be sure of them. */
const REPEATS_ALLOWANCE_MS = 10_000;
/** After this the next call need not wait. */
const PATIENCE_MS = 200;
/** A function that answered after this long gets no further valid input. */
const SLOW_MS = 2000;
/** A call that is over in this time leaves little room for a request that an earlier call left behind. */
const PROMPT_MS = 50;
const MOST_SUSPECTS = 12;

/** A step that a plan is waiting for. */
interface Ticket {
  step: Step;
  label: string;
  plan: string;
  /** It has a record already, and is made again only for what it sets up. */
  isRepeat?: boolean;
  resolve(record?: CallRecord): void;
}

const wait = (ms: number): Promise<undefined> => delay(ms, undefined, { ref: false });

const goesTogether = ({ trial }: Step): boolean => trial?.delivery === 'together';

/** What was seen may be another call's: a request, even one that an earlier call left behind, or a traceback. */
function isDoubtful(call: CallRecord): boolean {
  const mayFollowOthers = call.error?.mistake !== undefined && call.id > 1 && !call.needs;
  const isUnsure = triedNetwork(call) && (!isCutOff(call) || mayFollowOthers);
  const isExcusedByRequest = call.result.status === 'refused' && Boolean(call.observed.requests?.length);
  return call.step.valid && (isUnsure || ((hidesError(call) || isExcusedByRequest) && !call.alone));
}

export class Scheduler {
  readonly log: CallLog;
  ranOutOfTime = false;
  readonly #recorder: Recorder;
  #queue: Ticket[] = [];
  #onTicket = () => {};
  /** The calls that the running process has had, and those of them that it has yet to answer. */
  #made: Ticket[] = [];
  #waiting = new Map<Ticket, Promise<void>>();
  #death: CallRecord | undefined;
  #hasBegunTrials = false;
  /** By label. A subject that hung or crashed gets no more calls, and a slow one no more valid ones. */
  readonly #states = new Map<string, 'finished' | 'slow' | 'called'>();

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
    this.log = recorder.log;
    recorder.allow(ALLOWANCE_MS);
  }

  /** Why the server did not start again, if it did not. */
  get down(): Fault | undefined {
    return this.#recorder.down;
  }

  /** Whether one more question can be put to it without a new start. */
  get isAnswering(): boolean {
    return this.#made.length > 0 && this.#recorder.hasTime;
  }

  /** Adds the plan's calls to the log. */
  async run(plan: Plan): Promise<void> {
    const { server, hints, subjects, calls } = this.log;
    const earlier = calls.length;
    if (plan.makesTrials) this.#beginTrials();
    const call = (step: Step) =>
      new Promise<CallRecord | undefined>((resolve) => {
        this.#queue.push({ step, label: labelOf(step.subject), plan: plan.name, resolve });
        this.#onTicket();
      });
    const planning = plan
      .run({ server, hints, calls, subjects: subjects.filter(({ whyNot }) => !whyNot) }, call)
      .then(() => 'over');
    const nextTicket = () =>
      new Promise<void>((resolve) => {
        this.#onTicket = resolve;
      });
    while (this.#queue.length > 0 || (await Promise.race([nextTicket(), planning])) !== 'over') await this.#drain();
    // An earlier death shows in the call that follows it.
    const last = calls.slice(earlier).findLast(({ step }) => step === this.#made.at(-1)?.step);
    const death = last && (await this.#recorder.findDeathAfter(last, 0));
    if (death) await this.#blame(death);
  }

  /** Leaves the calls from now on at most this much time together, and a short limit each. */
  hurry(allowanceMs: number): void {
    this.#recorder.hurry(allowanceMs);
  }

  /** Ends its process, and with it the plan that is running. The log is then of no use. */
  abandon(): Promise<void> {
    this.#recorder.hurry(0);
    return this.#recorder.stop();
  }

  /** Makes the calls that other code got. */
  play(calls: CallRecord[]): Promise<void> {
    const run: Plan['run'] = async (_, call) => {
      const slow: Promise<unknown>[] = [];
      // On a busy machine, a read would otherwise overtake the write that it needs, and look like a difference.
      for (const { step, ms } of calls) {
        if (ms > SLOW_MS) slow.push(call(step));
        else await call(step);
      }
      await Promise.all(slow);
    };
    return this.run({ name: 'replay', run });
  }

  /** Call this after the last plan. Where it is not sure that a call itself tried the network, it is made again alone. */
  async settle(): Promise<CallLog> {
    const calls = this.log.calls.filter(({ step }) => !step.trial);
    this.log.trials = this.log.calls.filter(({ step }) => step.trial);
    this.log.calls = calls;
    this.#recorder.seal();
    this.#recorder.allow(REPEATS_ALLOWANCE_MS);
    const unconfirmed = calls.filter((call) => call.observed.failedConnections && !namesNetwork(call));
    const isQuiet = unconfirmed.length > 0 && !(await this.#recorder.triesNetworkWhenIdle());
    // With telemetry or a background task, a failed connection says nothing of the call in which it was seen.
    if (!isQuiet) for (const { observed } of unconfirmed) observed.failedConnections = undefined;
    const confirmed = isQuiet ? await this.#confirmConnections(calls.filter(isDoubtful)) : [];

    const doubtful = calls.filter((call) => isDoubtful(call) && !confirmed.includes(call));
    const urgency = ({ error, result }: CallRecord) => (error?.mistake ? 2 : Number(result.status !== 'answered'));
    for (const call of doubtful.sort((a, b) => urgency(b) - urgency(a))) {
      if (call.result.status === 'answered' && call.ms > PATIENCE_MS) {
        // Too slow to repeat, with no finding at stake. It was the newest call for long enough to send its first request.
        Object.assign(call.observed, this.#recorder.observeUntilNext(call));
        continue;
      }
      const again = (await this.#recorder.replay([call.step])).at(-1);
      if (again && (hidesError(call) || (call.observed.isOnInvented && again.result.text === call.result.text)))
        Object.assign(call, { result: again.result, error: again.error });
      // Without what the earlier calls set up, it may not have got as far.
      if (again?.result.status !== call.result.status || again.error?.mistake !== call.error?.mistake) continue;
      call.alone = true;
      const { failedConnections, isUnrecorded, requests, isOnInvented } = again.observed;
      Object.assign(call.observed, { failedConnections, isUnrecorded, requests, isOnInvented });
    }
    calls.sort((a, b) => a.id - b.id);
    return this.log;
  }

  /** Finds out which earlier calls each of these failures needs, as far as there is time. */
  async trace(failures: CallRecord[]): Promise<void> {
    this.#recorder.allow(REPEATS_ALLOWANCE_MS);
    // Most need no earlier call, and one process shows that for all of those that do not end it.
    const refusals = failures.filter((call) => !isFatal(call));
    const again = refusals.length > 1 ? await this.#recorder.replay(refusals.map(({ step }) => step)) : [];
    for (const [index, call] of refusals.entries()) if (isSameFailure(call, again[index])) call.needs = [];
    for (const call of failures) call.needs ??= await findNeededSteps(this.#recorder, call);
  }

  /**
   * Repeats quick calls in the running process, which has just been seen to try no connection by itself. Gives those that
   * come to the same result and try as many connections, and so need no new process to show that the connections were theirs.
   */
  async #confirmConnections(calls: CallRecord[]): Promise<CallRecord[]> {
    const confirmed: CallRecord[] = [];
    for (const call of calls.filter((each) => each.alone && each.observed.failedConnections && each.ms < PROMPT_MS)) {
      const again = await this.#recorder.call(call.step, 'replay', PROMPT_MS);
      const isSame = again.result.text === call.result.text && again.result.status === call.result.status;
      if (!isSame || again.observed.failedConnections !== call.observed.failedConnections) break;
      confirmed.push(call);
    }
    return confirmed;
  }

  /** A server that has had no time for its plain calls gets none for trials. */
  #beginTrials(): void {
    if (this.#hasBegunTrials || this.ranOutOfTime) return;
    this.#hasBegunTrials = true;
    this.#recorder.allow(TRIALS_ALLOWANCE_MS);
    this.#recorder.hurry(TRIALS_ALLOWANCE_MS);
  }

  async #drain(): Promise<void> {
    this.#putFirstCallsFirst();
    for (;;) {
      this.#drop((ticket) => !this.#isWanted(ticket));
      const isFree = ({ label, step }: Ticket) =>
        goesTogether(step) || ![...this.#waiting.keys()].some((other) => other.label === label);
      const ticket = this.#recorder.hasTime ? this.#queue.find(isFree) : undefined;
      if (ticket && this.#recorder.lacksKeys(ticket.step)) {
        await this.#addKeys(ticket);
      } else if (ticket) {
        if (await this.#recorder.start()) await this.#begin(ticket);
      } else if (this.#waiting.size > 0) {
        await Promise.race(this.#waiting.values());
      } else if (this.#queue.length > 0) {
        this.ranOutOfTime ||= !this.down && !this.#hasBegunTrials;
        this.#drop(() => true);
      } else {
        return;
      }
      if (this.#death) await this.#blame(this.#death);
    }
  }

  /** That takes a new process, so the calls that are under way are answered first. */
  async #addKeys({ step }: Ticket): Promise<void> {
    await Promise.all(this.#waiting.values());
    if (this.#death) return;
    await this.#stop();
    await this.#recorder.addKeys(step.keys);
  }

  /** So that every subject has had one call before the time can run out. */
  #putFirstCallsFirst(): void {
    const firsts = new Map<string, Ticket>();
    for (const ticket of this.#queue)
      if (ticket.step.valid && !this.#states.has(ticket.label) && !firsts.has(ticket.label))
        firsts.set(ticket.label, ticket);
    this.#queue = [...new Set([...firsts.values(), ...this.#queue])];
  }

  #drop(isDropped: (ticket: Ticket) => boolean): void {
    for (const ticket of this.#queue.filter(isDropped)) ticket.resolve();
    this.#queue = this.#queue.filter((ticket) => !isDropped(ticket));
  }

  #isWanted({ label, step }: Ticket): boolean {
    const state = this.#states.get(label);
    return state !== 'finished' && !(state === 'slow' && step.valid);
  }

  /** Returns when the next call may go out. */
  async #begin(ticket: Ticket): Promise<void> {
    const waiting = this.#waiting;
    const done = this.#recorder.call(ticket.step, ticket.plan).then((record) => {
      // Its process has been stopped since.
      if (waiting !== this.#waiting) return;
      if (isFatal(record)) this.#death = record;
      else {
        waiting.delete(ticket);
        this.#keep(ticket, record);
      }
    });
    this.#queue.splice(this.#queue.indexOf(ticket), 1);
    this.#made.push(ticket);
    waiting.set(ticket, done);
    if (goesTogether(ticket.step)) return;
    await Promise.race([done, wait(PATIENCE_MS)]);
    const hasTimedOut = () => this.#states.get(ticket.label) === 'finished';
    if (this.#death || (!waiting.has(ticket) && !hasTimedOut())) return;
    // A server that lists its tools meanwhile can take the next call too.
    const listing = this.#recorder.instance.listTools();
    await Promise.race([done, listing]);
    const isStuck = hasTimedOut() && !Array.isArray(await Promise.race([listing, wait(PATIENCE_MS)]));
    if (isStuck && !this.#death) this.#queue.unshift(...(await this.#stop()));
  }

  /** Gives the calls that were still waiting, and so have no record. */
  async #stop(): Promise<Ticket[]> {
    const cutShort = [...this.#waiting.keys()];
    this.#waiting = new Map();
    this.#made = [];
    this.#death = undefined;
    await this.#recorder.stop();
    return cutShort;
  }

  #keep({ label, resolve, isRepeat }: Ticket, record: CallRecord): void {
    if (isRepeat && !isFatal(record)) return;
    const isLate = record.result.status === 'timed-out';
    if (isLate) this.#recorder.hurry(ALLOWANCE_MS);
    if (isLate || isFatal(record)) this.#states.set(label, 'finished');
    else if (record.ms > SLOW_MS) this.#states.set(label, 'slow');
    else if (!this.#states.has(label)) this.#states.set(label, 'called');
    this.log.calls.push(record);
    resolve(record);
  }

  /** Finds the call that ends a new process by itself. The others that were cut short are made again. */
  async #blame(death: CallRecord): Promise<void> {
    const made = this.#made;
    const cutShort = await this.#stop();
    const answered = made.filter((ticket) => !cutShort.includes(ticket));
    const lastOfEach = new Map(answered.map((ticket) => [ticket.label, ticket]));
    const latestFirst = answered.filter((ticket) => lastOfEach.get(ticket.label) === ticket).reverse();
    const suspects = [
      ...cutShort.slice(-1),
      ...latestFirst.slice(0, MOST_SUSPECTS),
      ...cutShort.slice(0, -1).reverse(),
    ];
    for (const ticket of suspects) {
      const again = made.length === 1 ? death : (await this.#recorder.replay([ticket.step], true)).at(-1);
      if (again && isFatal(again)) {
        this.#keep(ticket, { ...(await shrinkInput(this.#recorder, again)), plan: ticket.plan, needs: [] });
        this.#queue.unshift(...cutShort.filter((other) => other !== ticket && this.#isUnanswered(other)));
        this.#restoreState();
        return;
      }
      if (again && !this.#states.has(ticket.label)) this.#keep(ticket, { ...again, plan: ticket.plan });
    }
    this.log.calls.push({ ...death, isUnexplained: true });
    // Sent again after the same calls, these could end the server each time, and the run would never finish.
    for (const ticket of cutShort) ticket.resolve();
  }

  /** A new process has forgotten what the earlier calls set up, so those that were quick are made again first. */
  #restoreState(): void {
    const plain = this.log.calls.filter(({ step }) => step.valid && !step.trial);
    const earlier = plain.filter((call) => hasSucceeded(call) && call.ms < PATIENCE_MS);
    const tickets = earlier.map(({ step, plan }) => ({ step, plan, label: labelOf(step.subject), resolve() {} }));
    if (this.#queue.some(({ step }) => step.valid))
      this.#queue.unshift(...tickets.map((each) => ({ ...each, isRepeat: true })));
  }

  #isUnanswered(ticket: Ticket): boolean {
    return !this.log.calls.some(({ step }) => step === ticket.step);
  }
}
