// The drill of the eval cases that write: each is crashed part-way, and must end as it did before.

import { Fault } from '../../core/fault.ts';
import { onlyReads } from '../../core/tool.ts';
import type { Trace } from '../../core/trace.ts';
import { StaleCassette } from '../../jobs/cassettes/cassette.ts';
import type { Exchange } from '../../jobs/cassettes/exchange.ts';
import { Portable } from '../../jobs/cassettes/portable.ts';
import type { Effects, Job } from '../../jobs/job.ts';
import { type Moment, runCrashing } from '../../jobs/process/crashing.ts';
import type { Drill } from '../../plugin/drill.ts';
import type { Case } from '../../plugin/eval.ts';
import { mask, pairVolatile } from '../../plugin/volatile.ts';
import type { Fake } from '../../servers/fake.ts';
import { sideBySide, whereTheyDiffer } from '../../util/difference.ts';
import { count } from '../../util/text.ts';
import { attempt, type Suite } from '../evals/case.ts';
import { runPaths } from '../evals/cassettes.ts';
import type { EvalContext } from '../evals/context.ts';
import type { CaseObserver, CaseRun } from '../evals/run-eval.ts';
import { type Drilled, keepTheKey } from './write.ts';

/** How a case went without a crash. */
export interface Baseline {
  suite: Suite;
  one: Case;
  answer: string;
  writes: number;
  exchanges: Exchange[];
  /** The earlier writing cases that shared its servers, and so made the state that it starts from. */
  after: Baseline[];
}

/** Watches the evals run, and then drills the cases that wrote. */
export class CaseDrill implements CaseObserver {
  readonly baselines: Baseline[] = [];
  /** Cases that could not run to their end, so that nobody knows whether they write. */
  readonly halted: { suite: Suite; one: Case; halt: Fault }[] = [];
  /** The names of the writing cases that replayed their steps, and so called no server. */
  readonly replayed: string[] = [];
  readonly #context: EvalContext;
  readonly #fake: Fake;
  readonly #drill: Drill;
  #sinceRenewal: Baseline[] = [];
  #countBefore = 0;

  constructor(context: EvalContext, fake: Fake, drill: Drill) {
    this.#context = context;
    this.#fake = fake;
    this.#drill = drill;
  }

  renewed(): void {
    this.#sinceRenewal = [];
  }

  async before(): Promise<void> {
    this.#countBefore = await this.#count();
  }

  async after({ suite, one, trace, halt, cassettes, sessionFile }: CaseRun): Promise<void> {
    if (sessionFile !== undefined) return;
    if (halt) this.halted.push({ suite, one, halt });
    if (halt || !trace.events.some((event) => event.type === 'call' && !event.blocked && this.#writes(event.name)))
      return;
    if (cassettes.steps?.replays) {
      this.replayed.push(`${suite.name}/${one.name}`);
      return;
    }
    const writes = (await this.#count().catch(() => Number.NaN)) - this.#countBefore;
    const baseline = {
      suite,
      one,
      answer: this.#answerOf(trace),
      writes,
      exchanges: cassettes.cassette?.exchanges ?? [],
      after: [...this.#sinceRenewal],
    };
    this.baselines.push(baseline);
    this.#sinceRenewal.push(baseline);
  }

  /** Runs a case again on fresh servers, killing its job after `step` model or tool steps, or at its end if it has fewer. */
  async crash(baseline: Baseline, step: number): Promise<Drilled> {
    const again = async ({ suite, one, exchanges }: Baseline, runner?: Parameters<typeof attempt>[4]) => {
      await this.#fake.reset();
      await this.before();
      return attempt(this.#context, suite, one, suite.allCassettes.again(one.name, exchanges), runner);
    };
    await this.#context.pool.renew();
    for (const earlier of baseline.after) await again(earlier);
    const plan = { shouldCrash: onceAfter(step), afterCrash: () => this.#context.pool.crash() };
    const { trace, halt } = await again(baseline, (job: Job, effects: Effects) => runCrashing(job, effects, plan));
    const writes = (await this.#count()) - this.#countBefore;
    return { writes, fault: this.#judge(baseline, trace, halt, writes, `after a crash at step ${step}`) };
  }

  #judge(baseline: Baseline, trace: Trace, halt: Fault | undefined, writes: number, when: string): Fault | undefined {
    // The gate's own fault says nothing of the plugin.
    if (halt?.rule === 'drill.runtime') return halt;
    const fix =
      "keep the job's state in the service or in the server's home folder, not in memory; list text that may differ under volatile";
    if (writes !== baseline.writes) {
      return new Fault(
        'drill.case',
        `${when} the fake made ${count(writes, 'write')}, but ${baseline.writes} without a crash`,
        keepTheKey(this.#context),
      );
    }
    if (halt)
      return new Fault(
        'drill.case',
        `${when} ${halt instanceof StaleCassette ? halt.difference : halt.message}`,
        halt.rule === 'eval.stale' ? fix : halt.fix,
        halt.detail,
      );
    const { volatile } = baseline.suite.definition;
    const before = mask(baseline.answer, volatile);
    const after = mask(this.#answerOf(trace), volatile);
    if (pairVolatile(before, after)) return undefined;
    const [expected, actual] = whereTheyDiffer(before.rest, after.rest);
    return new Fault('drill.case', `${when} it gave a different answer`, fix, sideBySide({ expected, actual }));
  }

  #answerOf({ outcome }: Trace): string {
    const answer = outcome?.status === 'completed' ? outcome.text : `failed: ${outcome?.error}`;
    return new Portable(runPaths(this.#context)).to(answer);
  }

  #writes(name: string): boolean {
    const definition = this.#context.pool.functions.get(name)?.definition;
    return (
      definition !== undefined &&
      (!onlyReads(definition.annotations) || this.#drill.writes.some(({ tool }) => tool === name))
    );
  }

  async #count(): Promise<number> {
    let total = 0;
    for (const path of new Set(this.#drill.writes.map((write) => write.count))) total += await this.#fake.count(path);
    return total;
  }
}

function onceAfter(step: number): (moment: Moment) => boolean {
  let finished = 0;
  let crashed = false;
  return (moment) => {
    if (moment.phase === 'performed') finished += Number(moment.effect !== 'approval');
    if (crashed || moment.phase === 'performed' || (moment.phase === 'asked' && finished < step)) return false;
    crashed = true;
    return true;
  };
}
