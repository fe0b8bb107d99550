// Checks several plugins at once, and gives what one after another would give.
import type { CaseTraces, PluginRun } from '../../stages/context.ts';
import { besideOthers, type WaitUntilAlone } from '../../system/turns.ts';
import { checkPlugin } from '../check-plugin.ts';
import type { Checked } from '../checked.ts';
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
  #checked: Checked | undefined;
  /** Its cases' traces wait for those of the plugins before it. */
  readonly #traces: Parameters<CaseTraces['keep']>[] = [];

  constructor(run: PluginRun, digest: string, results: Checked[]) {
    this.#run = run;
    this.#digest = digest;
    this.#results = results;
    this.footprint = footprintOf(run);
  }

  async run(waitUntilAlone: WaitUntilAlone): Promise<void> {
    const { plugin, progress, traces: real } = this.#run;
    const traces: CaseTraces | undefined = real && {
      keepsWhole: real.keepsWhole,
      begin: async () => {},
      wants: (status) => real.wants(status),
      keep: async (name, run, status) => {
        if (real.wants(status)) this.#traces.push([name, run, status]);
      },
    };
    const waitAndSay = async () => {
      const hasWaited = await waitUntilAlone();
      if (hasWaited)
        progress.log('info', `${plugin.name}: a start failed beside other plugins, so it is tried again alone`);
      return hasWaited;
    };
    this.#checked = await besideOthers(waitAndSay, () => checkPlugin({ ...this.#run, traces }, this.#digest));
  }

  async finish(): Promise<void> {
    this.#results.push(this.#checked as Checked);
    for (const trace of this.#traces.splice(0)) await this.#run.traces?.keep(...trace);
  }
}
