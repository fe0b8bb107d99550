import type { EvalReport, StepReport } from '../../core/report.ts';
import { oneLine } from '../../util/printable.ts';
import { count } from '../../util/text.ts';
import { code, codeBlock } from './markdown.ts';
import type { Section } from './section.ts';

const MOST_CASES = 10;

export function lastStepsSections(evals: EvalReport[]): Section[] {
  const failed = evals.flatMap(({ name: evalName, cases }) =>
    cases.flatMap(({ name, lastSteps }) => (lastSteps?.length ? { evalName, name, lastSteps } : [])),
  );
  if (failed.length === 0) return [];
  const shown = failed
    .slice(0, MOST_CASES)
    .map(
      ({ evalName, name, lastSteps }) =>
        `Case ${code(name)} of ${code(evalName)}:\n\n${codeBlock(lastSteps.map(line).join('\n'))}\n\n`,
    );
  const more = failed.length - shown.length;
  return [
    {
      title: `Last steps of ${count(failed.length, 'failed case')}`,
      body: shown.join('') + (more > 0 ? `The JSON report has ${count(more, 'more case')}.\n\n` : ''),
    },
  ];
}

const line = ({ kind, text, subagent, atFault }: StepReport): string =>
  `${atFault ? '✕' : ' '} ${kind.padEnd(9)}  ${subagent ? '(subagent) ' : ''}${oneLine(text)}`;
