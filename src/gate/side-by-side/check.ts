// Checks several plugins at once, and gives what one after another would give.
import type { CaseTraces, PluginRun } from '../../stages/context.ts';
import { besideOthers } from '../../system/turns.ts';
import { checkPlugin } from '../check-plugin.ts';
import type { Checked } from '../checked.ts';
import { disturbEachOther, type Footprint, footprintOf } from './footprint.ts';
import { schedule, type Task } from './schedule.ts';

export async function checkSideBySide(due: { run: PluginRun; digest: string }[], jobs: number): Promise<Checked[]> {
  const checked: Checked[] = [];
  const checks = due.map(({ run, digest }) => taskFor(run, digest, checked));
  const withCode = checks.filter(({ footprint }) => footprint.uses.length > 0);
  for (const [index, check] of withCode.entries())
    check.after = withCode.slice(0, index).filter(({ footprint }) => disturbEachOther(footprint, check.footprint));
  await schedule(checks, jobs);
  return checked;
}

/** The check of one plugin, which adds its result to `results` when it is finished. */
function taskFor(run: PluginRun, digest: string, results: Checked[]): Task & { footprint: Footprint } {
  const { plugin, progress, traces: real } = run;
  let checked: Checked;
  // Its cases' traces wait for those of the plugins before it.
  const waiting: Parameters<CaseTraces['keep']>[] = [];
  const traces: CaseTraces | undefined = real && {
    keepsWhole: real.keepsWhole,
    begin: async () => {},
    wants: (status) => real.wants(status),
    keep: async (name, caseRun, status) => {
      if (real.wants(status)) waiting.push([name, caseRun, status]);
    },
  };
  return {
    after: [],
    footprint: footprintOf(run),
    async run(waitUntilAlone) {
      const waitAndSay = async () => {
        const hasWaited = await waitUntilAlone();
        if (hasWaited)
          progress.log('info', `${plugin.name}: a start failed beside other plugins, so it is tried again alone`);
        return hasWaited;
      };
      checked = await besideOthers(waitAndSay, () => checkPlugin({ ...run, traces }, digest));
    },
    async finish() {
      results.push(checked);
      for (const trace of waiting.splice(0)) await real?.keep(...trace);
    },
  };
}
