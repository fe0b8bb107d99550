import { join, resolve } from 'node:path';
import type { PluginRun } from '../../gate/plugin-run.ts';
import { relativePath } from '../../util/files.ts';
import { shellWord } from '../../util/text.ts';
import type { CassettePlan } from './context.ts';

export function cassettePlan({ plugin, options, command, cwd }: PluginRun): CassettePlan {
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
