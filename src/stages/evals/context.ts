import type { Progress } from '../../core/progress.ts';
import type { Mode } from '../../jobs/cassettes/cassette.ts';
import type { Catalog } from '../../jobs/job.ts';
import type { LiveModels } from '../../jobs/models/live.ts';
import type { References } from '../../jobs/references.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { Fake } from '../../servers/fake.ts';
import type { ServerPool } from '../../servers/pool.ts';

/** A plugin with its servers up: all that it takes to run its cases. */
export interface EvalContext {
  plugin: Plugin;
  pool: ServerPool;
  catalog: Catalog;
  references: References;
  models: LiveModels;
  recordings: CassettePlan;
  fake?: Fake;
  progress: Progress;
}

export interface CassettePlan {
  mode: Mode;
  recordSteps: boolean;
  /** Whether a case with no recording may call a model, where there is a key. */
  liveIfUnrecorded: boolean;
  cassetteDir: string;
  stepsDir: string;
  /** An absolute path or glob that takes the place of every `trace`. */
  sessionTrace?: string;
  /** `plugin-gate test` with this plugin's folder and cassettes. */
  testCommand: string;
}
