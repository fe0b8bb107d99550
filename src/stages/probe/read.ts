import { GeneratedFile } from '../../plugin/generated-file.ts';
import type { StageContext } from '../context.ts';
import type { StageResult } from '../result.ts';
import { committedMeasurements } from './file.ts';
import { problemsOf, reportOf } from './verdict.ts';

/** The findings of the committed sizes. */
export function read({ plugin }: StageContext): StageResult {
  const file = new GeneratedFile(plugin.dir, 'amplification');
  if (file.foreign) return { problems: [file.foreignProblem()] };
  if (!file.node) return {};
  const limit = plugin.settings.maxAmplification;
  const all = committedMeasurements(file).filter(({ server }) => plugin.servers.some(({ id }) => id === server));
  return {
    sections: { probe: all.map((found) => reportOf(found, limit)) },
    problems: problemsOf(all, limit),
  };
}
