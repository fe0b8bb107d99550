import { join, resolve } from 'node:path';
import type { Mode } from '../../jobs/cassettes/cassette.ts';
import type { Recordings } from '../../servers/services/http/recording.ts';
import { relativePath } from '../../util/files.ts';
import { shellWord } from '../../util/text.ts';
import { listStartFlags } from '../commands.ts';
import type { PluginRun } from '../context.ts';

/** What the options say about replaying and recording. */
export interface CassettePlan {
  mode: Mode;
  recordSteps: boolean;
  /** Whether a case with no cassette may call a model, where there is a key. */
  liveIfUnrecorded: boolean;
  cassetteDir: string;
  stepsDir: string;
  /** `plugin-gate test` with this plugin's folder and cassettes. */
  testCommand: string;
}

export function cassettePlanOf(run: PluginRun): CassettePlan {
  const { plugin, options, command, cwd } = run;
  const dir = relativePath(cwd, plugin.dir);
  const words = [
    'plugin-gate',
    'test',
    ...(dir === '.' ? [] : [dir]),
    ...(options.cassettes ? ['--cassettes', options.cassettes] : []),
    ...listStartFlags(options),
  ];
  return {
    mode: modeOf(run),
    recordSteps: options.recordSteps ?? false,
    liveIfUnrecorded: command === 'test',
    cassetteDir: options.cassettes ? resolve(cwd, options.cassettes) : join(plugin.dir, 'evals/cassettes'),
    stepsDir: join(plugin.dir, 'evals/steps'),
    testCommand: words.map(shellWord).join(' '),
  };
}

/** What the options say about the upstreams' recordings. `--live` is for models, and replays these. */
export function recordingsOf(run: PluginRun): Recordings {
  const { mode, testCommand } = cassettePlanOf(run);
  const records = mode === 'record' || mode === 'mend';
  const offline = run.options.update && !run.onlyUpdates ? 'accept' : 'replay';
  return { dir: run.plugin.dir, mode: records ? mode : offline, command: `${testCommand} --record-stale` };
}

function modeOf({ plugin, options }: PluginRun): Mode {
  if (options.record) return 'record';
  if (options.recordStale) return 'mend';
  if (options.live) return 'live';
  const isLowered = (plugin.settings.rules['eval.stale'] ?? 'error') !== 'error';
  return isLowered ? 'lenient' : 'replay';
}
