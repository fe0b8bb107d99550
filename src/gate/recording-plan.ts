import { join, resolve } from 'node:path';
import type { RecordingPlan } from '../checks/evals/bench.ts';
import { relativePath } from '../support/files.ts';
import { shellWord } from '../support/text.ts';
import type { PluginRun } from './plugin-run.ts';

export function recordingPlan({ plugin, options, command, cwd }: PluginRun): RecordingPlan {
  const isLowered = (plugin.settings.rules['eval.stale'] ?? 'error') !== 'error';
  const dir = relativePath(cwd, plugin.dir);
  const words = [
    'plugin-gate',
    'test',
    ...(dir === '.' ? [] : [dir]),
    ...(options.cassettes ? ['--cassettes', options.cassettes] : []),
  ];
  const session = options.sessionTrace ?? process.env.SESSION_TRACE;
  return {
    mode: options.record
      ? 'record'
      : options.recordStale
        ? 'mend'
        : options.live
          ? 'live'
          : isLowered
            ? 'lenient'
            : 'replay',
    recordSteps: options.recordSteps ?? false,
    liveIfUnrecorded: command === 'test',
    cassetteDir: options.cassettes ? resolve(cwd, options.cassettes) : join(plugin.dir, 'evals/cassettes'),
    stepsDir: join(plugin.dir, 'evals/steps'),
    sessionTrace: session ? resolve(cwd, session) : undefined,
    testCommand: words.map(shellWord).join(' '),
  };
}
