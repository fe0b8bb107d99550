import { type Problem, startOf } from '../core/problem.ts';
import type { GeneratedFile } from '../plugin/generated-file.ts';
import type { JsonObject } from '../util/json.ts';
import type { Run } from './context.ts';
import type { StageResult } from './result.ts';

/** `test` writes the file. A release demands that a committed one is up to date. */
export function keepGenerated({ command, options }: Run, file: GeneratedFile, content: JsonObject): StageResult {
  if (file.foreign) return { problems: [file.foreignProblem()] };
  if (command === 'test') return { written: file.update(content) ? [file.path] : [] };
  if (!options.release || !file.exists || file.holds(content)) return {};
  const stale: Problem = {
    rule: 'generated.stale',
    at: startOf(file.path),
    message: 'this file is not what was measured now',
    fix: 'run plugin-gate test --coverage, and commit the file',
  };
  return { problems: [stale] };
}
