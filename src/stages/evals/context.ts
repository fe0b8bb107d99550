import { resolve } from 'node:path';
import type { CallRecord } from '../../calls/record.ts';
import { withVariables } from '../../core/options.ts';
import { LiveModels } from '../../jobs/models/live.ts';
import { Sources } from '../../plugin/sources.ts';
import type { WorkingCopy } from '../../toolchain/copy/working-copy.ts';
import type { LiveContext } from '../context.ts';
import { type CassettePlan, cassettePlanOf } from './cassette-plan.ts';

/** A plugin with its servers up: all that it takes to run its cases. */
export interface EvalContext extends LiveContext {
  sources: Sources;
  /** Grows by a record for each call of a server. */
  calls: CallRecord[];
  models: LiveModels;
  cassettePlan: CassettePlan;
  /** Where the plugin was built, if that was not in place. */
  copy?: WorkingCopy;
  /** An absolute path or glob that takes the place of every `trace`. */
  sessionTrace?: string;
}

export function evalContextOf(live: LiveContext): EvalContext {
  const { plugin, cwd } = live;
  const { llmAnthropicUrl, llmOpenaiUrl, sessionTrace } = withVariables(live.options);
  return {
    ...live,
    sources: new Sources(plugin),
    calls: [],
    models: new LiveModels({ anthropic: llmAnthropicUrl, openai: llmOpenaiUrl }),
    cassettePlan: cassettePlanOf(live),
    copy: live.toolchain.copies.of(plugin.dir),
    sessionTrace: sessionTrace && resolve(cwd, sessionTrace),
  };
}
