import { resolve } from 'node:path';
import type { CallRecord } from '../../calls/record.ts';
import { withVariables } from '../../core/options.ts';
import type { Progress } from '../../core/progress.ts';
import type { Catalog } from '../../jobs/job.ts';
import { LiveModels } from '../../jobs/models/live.ts';
import type { References } from '../../jobs/references.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { Sources } from '../../plugin/sources.ts';
import type { Fake } from '../../servers/fake.ts';
import type { ServerPool } from '../../servers/pool.ts';
import type { WorkingCopy } from '../../toolchain/copy/working-copy.ts';
import type { CaseTraces, LiveContext, PluginRun } from '../context.ts';
import { type CassettePlan, cassettePlanOf } from './cassette-plan.ts';

/** A plugin with its servers up: all that it takes to run its cases. */
export interface EvalContext {
  run: PluginRun;
  plugin: Plugin;
  pool: ServerPool;
  catalog: Catalog;
  references: References;
  sources: Sources;
  /** Grows by a record for each call of a server. */
  calls: CallRecord[];
  models: LiveModels;
  cassettePlan: CassettePlan;
  fake?: Fake;
  progress: Progress;
  traces?: CaseTraces;
  /** Where the plugin was built, if that was not in place. */
  copy?: WorkingCopy;
  /** An absolute path or glob that takes the place of every `trace`. */
  sessionTrace?: string;
}

export function evalContextOf(live: LiveContext): EvalContext {
  const { plugin, pool, catalog, references, fake, progress, traces, cwd } = live;
  const { llmAnthropicUrl, llmOpenaiUrl, sessionTrace } = withVariables(live.options);
  return {
    run: live,
    plugin,
    pool,
    catalog,
    references,
    sources: new Sources(plugin),
    calls: [],
    models: new LiveModels({ anthropic: llmAnthropicUrl, openai: llmOpenaiUrl }),
    cassettePlan: cassettePlanOf(live),
    fake,
    progress,
    traces,
    copy: live.toolchain.copies.of(plugin.dir),
    sessionTrace: sessionTrace && resolve(cwd, sessionTrace),
  };
}
