import type { CaseReport, Report } from '../../core/report.ts';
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
  /** The folder was asked for, so every case is kept. Otherwise only the first that fail are. */
  readonly keepsWhole: boolean;
  trouble: string | undefined;
  readonly #notes: string[] = [];
  #byPlugin = false;
  #writer: TraceWriter | undefined;
  #written = 0;
  #leftOut = 0;
  #index: string | undefined;

  constructor(dir: string, which: 'all' | 'failed') {
    this.dir = dir;
    this.keepsWhole = which === 'all';
  }

  /** A folder that was asked for is cleared now: it must not keep old traces even if no case runs. */
  async begin(plugins: number): Promise<void> {
    this.#byPlugin = plugins > 1;
    if (this.keepsWhole) await this.#open();
  }

  wants(status: CaseReport['status']): boolean {
    return this.keepsWhole || status === 'failed';
  }

  async keep(plugin: string, run: CaseRun, status: CaseReport['status']): Promise<void> {
    if (!this.wants(status)) return;
    if (!this.keepsWhole && this.#written === MOST_FAILED_CASES) {
      this.#leftOut++;
      return;
    }
    try {
      this.#notes.push(...(await (await this.#open()).write(plugin, run, status)));
      this.#written++;
    } catch (error) {
      this.#giveUpOn('The trace of a failed case', error);
    }
  }

  /** Waits for the run, and then writes the index that its pages link to. */
  async indexAfter(running: Promise<Report>): Promise<Report> {
    const report = await running.catch(async (error: unknown) => {
      try {
        if (!this.isEmpty) await this.#writer?.writeIndex(undefined);
      } catch {
        // The run's own error is the one to tell.
      }
      throw error;
    });
    try {
      this.#index = await this.#writer?.writeIndex(report);
    } catch (error) {
      this.#giveUpOn('The index of the traces', error);
    }
    return report;
  }

  get isEmpty(): boolean {
    return this.#written === 0;
  }

  /** "3 cases", or "the first 20 of 31 failed cases". */
  get contents(): string {
    const cases = count(this.#written + this.#leftOut, this.keepsWhole ? 'case' : 'failed case');
    return this.#leftOut > 0 ? `the first ${thousands(this.#written)} of ${cases}` : cases;
  }

  get receipt(): string {
    const wrote = `Wrote the turn logs and pages of ${this.contents} to ${this.dir}.`;
    return [wrote, ...this.#notes, ...(this.#index ? [`Start at ${this.#index}`] : [])].join(' ');
  }

  /** What nobody asked for must not cost the verdict. */
  #giveUpOn(what: string, error: unknown): void {
    if (this.keepsWhole) throw error;
    this.trouble ??= `${what} was not kept. ${redact(messageOf(error))}`;
  }

  async #open(): Promise<TraceWriter> {
    const { TraceWriter } = await import('./writer.ts');
    this.#writer ??= new TraceWriter(this.dir, this.#byPlugin);
    return this.#writer;
  }
}
