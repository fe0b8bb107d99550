import { GeneratedFile } from '../../plugin/generated-file.ts';
import { relativePath } from '../../util/files.ts';
import type { LiveContext } from '../context.ts';
import { keepGenerated } from '../generated-files.ts';
import { combine, type StageResult } from '../result.ts';
import { coverageDocument } from './document.ts';
import { coverageOf, Reached } from './measure.ts';
import { minimumOf } from './minimum.ts';
import { judgeBranches, unfinishedCases } from './verdict.ts';

export async function observe({ plugin, options, command }: LiveContext): Promise<Reached | undefined> {
  const isAsked = options.coverage || options.coverageOut !== undefined || plugin.settings.minCoverage !== undefined;
  return isAsked || (command === 'check' && !options.drillOnly && !options.eval) ? new Reached() : undefined;
}

/** Holds what the cases did against the plugin's decision points. */
export async function run(context: LiveContext, reached?: Reached): Promise<StageResult> {
  if (!reached) return {};
  const { plugin, options, share, earlier } = context;
  const { tools, evals = null } = earlier.sections;
  const coverage = coverageOf(plugin, tools?.functions.map(({ name }) => name) ?? [], reached);
  const sections = { coverage };
  if (share) return { sections };

  // One eval says nothing of what the others reach.
  const isPartial = options.eval !== undefined;
  const unfinished = isPartial ? `run every eval, not only ${options.eval?.join(' and ')}` : unfinishedCases(evals);
  // The minimum of the settings is for all evals together. One that came with --eval is for that one.
  const minimum = isPartial && options.minCoverage === undefined ? undefined : minimumOf(plugin);
  const judged = judgeBranches(coverage.branches, { root: plugin.root, minimum, unfinished });
  const problems = judged.filter(({ rule }) => !isPartial || rule !== 'coverage.unreached');
  const isAllRead = !plugin.incomplete && plugin.evals.every(({ definition }) => definition);
  if (isPartial || !isAllRead) return { sections, problems };

  const file = new GeneratedFile(plugin.dir, 'coverage');
  const content = coverageDocument(coverage, relativePath(plugin.root, plugin.dir));
  return combine({ sections, problems }, keepGenerated(context, file, content));
}
