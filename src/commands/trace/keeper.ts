import type { CaseReport } from '../../core/report.ts';
import type { CaseTraces } from '../../stages/context.ts';
import type { CaseRun } from '../../stages/evals/run-eval.ts';
import { messageOf } from '../../util/errors.ts';
import { redact } from '../../util/secrets.ts';
import { count, thousands } from '../../util/text.ts';
import type { TraceWriter } from './writer.ts';

/** Nobody asked for these, so a run in which everything fails must not fill the disk. */
const MOST_FAILED_CASES = 20;

/** Decides which cases' traces are written. The code that writes them is loaded for the first one. */
export class TraceKeeper implements CaseTraces {
  readonly dir: string;
  trouble: string | undefined;
  readonly #which: 'all' | 'failed';
  readonly #notes: string[] = [];
  #byPlugin = false;
  #writer: TraceWriter | undefined;
  #written = 0;
  #leftOut = 0;

  constructor(dir: string, which: 'all' | 'failed') {
    this.dir = dir;
    this.#which = which;
  }

  /** A folder that was asked for is cleared now: it must not keep old traces even if no case runs. */
  async begin(plugins: number): Promise<void> {
    this.#byPlugin = plugins > 1;
    if (this.#which === 'all') await this.#open();
  }

  async keep(plugin: string, run: CaseRun, status: CaseReport['status']): Promise<void> {
    if (this.#which === 'failed' && status !== 'failed') return;
    if (this.#which === 'failed' && this.#written === MOST_FAILED_CASES) {
      this.#leftOut++;
      return;
    }
    try {
      this.#notes.push(...(await (await this.#open()).write(plugin, run, status)));
      this.#written++;
    } catch (error) {
      // What nobody asked for must not cost the verdict.
      if (this.#which === 'all') throw error;
      this.trouble ??= `The trace of a failed case was not kept. ${redact(messageOf(error))}`;
    }
  }

  get isEmpty(): boolean {
    return this.#written === 0;
  }

  /** "3 cases", or "the first 20 of 31 failed cases". */
  get contents(): string {
    const cases = count(this.#written + this.#leftOut, this.#which === 'failed' ? 'failed case' : 'case');
    return this.#leftOut > 0 ? `the first ${thousands(this.#written)} of ${cases}` : cases;
  }

  get receipt(): string {
    return [`Wrote the turn logs and pages of ${this.contents} to ${this.dir}`, ...this.#notes].join('. ');
  }

  async #open(): Promise<TraceWriter> {
    this.#writer ??= new (await import('./writer.ts')).TraceWriter(this.dir, this.#byPlugin);
    return this.#writer;
  }
}
