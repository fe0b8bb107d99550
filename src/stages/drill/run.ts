import { type Problem, startOf } from '../../core/problem.ts';
import { isDrillAsked } from '../../plugin/drill.ts';
import type { LiveContext } from '../context.ts';
import { evalContextOf } from '../evals/context.ts';
import { type StageResult, skip } from '../result.ts';
import type { CaseDrill } from './cases.ts';

const isAsked = ({ plugin, options }: LiveContext) => isDrillAsked(plugin, options);

/** Undefined where there is nothing to drill. */
export async function observe(context: LiveContext): Promise<CaseDrill | undefined> {
  const drill = context.plugin.drill?.definition;
  if (!isAsked(context) || !drill || !context.fake) return undefined;
  const { CaseDrill } = await import('./cases.ts');
  return new CaseDrill(evalContextOf(context), context.fake, drill);
}

export async function run(context: LiveContext, cases?: CaseDrill): Promise<StageResult> {
  const { plugin, fake, withheld } = context;
  if (!isAsked(context))
    return plugin.drill
      ? skip('drill', 'not-asked', 'it runs with --drill, or drill: true in the workflow or the settings')
      : {};

  const sections = { drill: [] };
  if (!plugin.drill) return { sections, ...skip('drill', 'nothing-to-run', 'it has no tests/drill.yaml') };
  const { file, definition } = plugin.drill;
  if (definition && fake && cases) return (await import('./drill.ts')).runDrill(context, definition, fake, cases);

  const skipped = skip(
    'drill',
    withheld ? 'withheld' : 'unreadable',
    withheld ?? 'tests/drill.yaml has a mistake, or its fake did not start',
  );
  if (!withheld) return { sections, ...skipped };
  const problem: Problem = {
    rule: 'drill.fake',
    at: startOf(file),
    message: `the drill did not run: ${withheld}`,
    fix: 'run the gate on the pull_request event, where plugin code may run',
  };
  return { sections, problems: [problem], ...skipped };
}
