import { agentsIn } from '../../plugin/eval.ts';
import { fieldsNamed, oz0ExtrasOf } from '../../plugin/oz0-extras.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { Spot } from '../../plugin/source/spot.ts';
import type { Problem, Rules } from '../../report/problem.ts';
import { messageOf } from '../../support/errors.ts';
import { suggest } from '../../support/text.ts';
import type { Check } from '../lint.ts';

export const rules = {
  'cel.syntax': { severity: 'error', summary: 'A condition or a `${{ }}` is not CEL.' },
  'cel.wrapper': { severity: 'error', summary: 'A condition is bare CEL, and this one is wrapped in `${{ }}`.' },
  'cel.variable': { severity: 'error', summary: 'An expression uses a variable that does not exist there.' },
  'flow.step': {
    severity: 'error',
    summary: 'An expression uses a step that does not exist, or that has not run yet.',
  },
} as const satisfies Rules;

type Cel = typeof import('../../support/cel.ts');

interface Use {
  spot: Spot;
  /** A condition, as against text with `${{ }}` in it. */
  bare: boolean;
  /** Unset where they are not known. */
  variables?: string[];
  steps?: { done: string[]; all: string[] };
}

export const check: Check = async ({ plugin }) => {
  const uses = usesIn(plugin).filter(
    ({ spot, bare }) => spot.text !== undefined && (bare || spot.text.includes('${{')),
  );
  if (uses.length === 0) return [];
  const cel = await import('../../support/cel.ts');
  return uses.flatMap((use) => checkUse(use, cel));
};

function usesIn(plugin: Plugin): Use[] {
  const evals = plugin.evals.flatMap(({ definition }) => definition ?? []);
  const agents = [...plugin.agents, ...agentsIn(plugin.evals)];
  const conditions = (spots: Spot[], variables?: string[]) => spots.map((spot) => ({ spot, bare: true, variables }));
  const ofFlows = plugin.flows.flatMap(({ spot, steps }) => {
    const all = steps.map(({ id }) => id);
    const at = (index: number) => ({ variables: ['input', 'steps'], steps: { done: all.slice(0, index), all } });
    const templates = (holder: Spot, index: number) =>
      holder.textsBelow.map((text) => ({ spot: text, bare: false, ...at(index) }));
    const ofSteps = spot
      .at('steps')
      .items.flatMap((step, index) => [
        { spot: step.at('when'), bare: true, ...at(index) },
        ...templates(step.at('input'), index),
      ]);
    return [...ofSteps, ...templates(spot.at('output'), all.length)];
  });
  return [
    ...ofFlows,
    ...conditions(
      agents.flatMap(({ spot }) => spot.at('outcome_checks').items.map((each) => each.at('check'))),
      ['input', 'output'],
    ),
    ...conditions(
      evals.flatMap(({ policy }) => policy?.spot.at('rules').items ?? []).map((rule) => rule.at('when')),
      ['args', 'tool', 'origin'],
    ),
    ...conditions(fieldsNamed('filter', oz0ExtrasOf(plugin)?.eventSources ?? [])),
  ];
}

function checkUse(use: Use, cel: Cel): Problem[] {
  const { spot, bare } = use;
  const text = spot.text ?? '';
  const problem = (rule: keyof typeof rules, what: string, fix: string): Problem => ({
    rule,
    at: spot.valuePlace,
    message: `${spot.label}: ${what}`,
    fix,
  });
  try {
    const parts = bare && !text.trimStart().startsWith('${{') ? ['', text, ''] : cel.splitTemplate(text);
    const [before = '', inner = '', after = ''] = parts;
    if (bare && inner !== text) {
      const wrapper = problem('cel.wrapper', 'a condition is bare CEL', `remove the \${{ }} from ${spot.label}`);
      return [
        parts.length === 3 && (before + after).trim() === ''
          ? { ...wrapper, edit: { kind: 'set', spot, value: inner } }
          : wrapper,
      ];
    }
    return parts
      .filter((_, index) => index % 2 === 1)
      .flatMap((source) => {
        const { variables, steps } = cel.namesIn(source);
        const unknown = variables.filter((name) => use.variables && !use.variables.includes(name));
        return [
          ...unknown.map((name) =>
            problem(
              'cel.variable',
              `there is no variable ${name} here`,
              `${suggest(name, use.variables ?? [], '')}; text goes in quotes`,
            ),
          ),
          ...steps
            .filter((id) => use.steps && !use.steps.done.includes(id))
            .map((id) =>
              use.steps?.all.includes(id)
                ? problem('flow.step', `step ${id} has not run yet`, `move step ${id} above this one`)
                : problem(
                    'flow.step',
                    `there is no step ${id}`,
                    suggest(id, use.steps?.done ?? [], 'add that step above this one'),
                  ),
            ),
        ];
      });
  } catch (error) {
    if (!(error instanceof cel.CelError)) throw error;
    return [
      problem('cel.syntax', messageOf(error), 'correct the expression; CEL has ==, && and ||, and text in quotes'),
    ];
  }
}
