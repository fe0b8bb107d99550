import { Fault } from '../core/fault.ts';
import type { Progress } from '../core/progress.ts';
import type { ServerListing } from '../core/tool.ts';
import { listKnownCalls } from '../plugin/known-calls.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { Sources } from '../plugin/sources.ts';
import { makeSamples } from '../servers/inputs/inputs.ts';
import type { Instance } from '../servers/instance.ts';
import { gatherHints } from './hints.ts';
import { Recorder } from './recorder.ts';
import { Scheduler } from './schedule.ts';
import { listSubjects } from './subjects.ts';

/** Does `work` with a scheduler for a contained server, and then ends that server. A fault says why it did not start. */
export async function withScheduler<T>(
  { plugin, progress }: { plugin: Plugin; progress: Progress },
  instance: Instance,
  listing: ServerListing,
  work: (scheduler: Scheduler) => Promise<T>,
): Promise<T | Fault> {
  try {
    const starting = instance.listTools();
    const subjects = listSubjects(listing, listKnownCalls(plugin));
    for (const subject of subjects.filter(({ whyNot }) => !whyNot)) {
      const inputs = makeSamples(subject.definition.inputSchema, subject.given);
      if (typeof inputs === 'string') subject.whyNot = inputs;
      else subject.inputs = inputs;
    }
    const tools = await starting;
    if (tools instanceof Fault) return tools;
    const names = new Set(tools.map(({ name }) => name));
    for (const subject of subjects)
      if (subject.kind === 'tool' && !names.has(subject.definition.name))
        subject.whyNot = 'it is not listed in the sandbox';

    const { missing, variables, contained } = instance.plan;
    const hasPlaceholders = missing.length + Object.keys(variables).length + (contained?.replaced?.size ?? 0) > 0;
    const log = { server: listing.name, subjects, calls: [], hints: gatherHints(plugin, listing), hasPlaceholders };
    const recorder = new Recorder(instance, log, new Sources(plugin), ({ subject }) =>
      progress.working(`${plugin.name}: calling ${subject.name}`),
    );
    return await work(new Scheduler(recorder));
  } finally {
    await instance.kill();
  }
}
