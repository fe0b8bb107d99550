// Checks several plugins at once, and gives what one after another would give.
import type { CaseTraces, PluginRun } from '../../stages/context.ts';
import { withOwnAllowance } from '../../system/time-limit.ts';
import { type Checked, checkPlugin } from '../check-plugin.ts';
import { mayBeDueToCompany } from './doubt.ts';
import { disturbEachOther, type Footprint, footprintOf } from './footprint.ts';
import { schedule, type Task } from './schedule.ts';

export async function checkSideBySide(due: { run: PluginRun; digest: string }[], jobs: number): Promise<Checked[]> {
  const checked: Checked[] = [];
  const checks = due.map(({ run, digest }) => new PluginCheck(run, digest, checked));
  const withCode = checks.filter(({ footprint }) => footprint.uses.length > 0);
  for (const [index, check] of withCode.entries())
    check.after = withCode.slice(0, index).filter(({ footprint }) => disturbEachOther(footprint, check.footprint));
  await schedule(checks, jobs);
  return checked;
}

class PluginCheck implements Task {
  after: Task[] = [];
  readonly footprint: Footprint;
  readonly #run: PluginRun;
  readonly #digest: string;
  readonly #results: Checked[];
  #latest: Checked | undefined;
  /** Its cases' traces wait for those of the plugins before it. */
  #traces: Parameters<CaseTraces['keep']>[] = [];

  constructor(run: PluginRun, digest: string, results: Checked[]) {
    this.#run = run;
    this.#digest = digest;
    this.#results = results;
    this.footprint = footprintOf(run);
  }

  async run(): Promise<boolean> {
    this.#latest = await this.#check(this.#digest);
    return !mayBeDueToCompany(this.#latest.report);
  }

  async runAgain(): Promise<void> {
    const { digest, written } = (this.#latest as Checked).report;
    this.#run.progress.log(
      'info',
      `${this.#run.plugin.name} had trouble beside other plugins, so it is checked again alone`,
    );
    const again = await this.#check(digest);
    this.#latest = {
      ...again,
      report: { ...again.report, written: [...new Set([...written, ...again.report.written])] },
    };
  }

  async finish(): Promise<void> {
    this.#results.push(this.#latest as Checked);
    for (const trace of this.#traces.splice(0)) await this.#run.traces?.keep(...trace);
  }

  #check(digest: string): Promise<Checked> {
    const real = this.#run.traces;
    this.#traces = [];
    const traces: CaseTraces | undefined = real && {
      keepsWhole: real.keepsWhole,
      begin: async () => {},
      wants: (status) => real.wants(status),
      keep: async (plugin, run, status) => {
        if (real.wants(status)) this.#traces.push([plugin, run, status]);
      },
    };
    return withOwnAllowance(() => checkPlugin({ ...this.#run, traces }, digest));
  }
}
