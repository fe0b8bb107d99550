import type { Problem } from '../../../core/problem.ts';
import { defineRules, error } from '../../../core/rules.ts';
import type { Check } from '../../../plugin/check.ts';
import { agentsIn, flowsIn } from '../../../plugin/eval.ts';
import { fieldsNamed, oz0ExtrasOf } from '../../../plugin/formats/oz0/extras.ts';
import type { Plugin } from '../../../plugin/plugin.ts';
import type { SourceNode } from '../../../source/node.ts';
import { messageOf } from '../../../util/errors.ts';
import { suggest } from '../../../util/text.ts';

export const rules = defineRules('lint', {
  'cel.syntax': error('A condition or a `${{ }}` is not CEL.'),
  'cel.wrapper': error('A condition is wrapped in `${{ }}`, which conditions do not use.'),
  'cel.variable': error('An expression uses a variable that does not exist there.'),
  'flow.step': error('An expression uses a step that does not exist, or that has not run yet.'),
});

type Cel = typeof import('../../../plugin/cel.ts');

interface Use {
  node: SourceNode;
  /** A condition, as against text with `${{ }}` in it. */
  bare: boolean;
  /** Unset where they are not known. */
  variables?: string[];
  steps?: { done: string[]; all: string[] };
}

export const check: Check = async ({ plugin }) => {
  const uses = usesIn(plugin).filter(
    ({ node, bare }) => node.text !== undefined && (bare || node.text.includes('${{')),
  );
  if (uses.length === 0) return [];
  const cel = await import('../../../plugin/cel.ts');
  return uses.flatMap((use) => checkUse(use, cel));
};

function usesIn(plugin: Plugin): Use[] {
  const evals = plugin.evals.flatMap(({ definition }) => definition ?? []);
  const agents = [...plugin.agents, ...agentsIn(plugin.evals)];
  const conditions = (nodes: SourceNode[], variables?: string[]) =>
    nodes.map((node) => ({ node, bare: true, variables }));
  const ofFlows = [...plugin.flows, ...flowsIn(plugin.evals)].flatMap(({ node, steps }) => {
    const all = steps.map(({ id }) => id);
    const at = (index: number) => ({ variables: ['input', 'steps'], steps: { done: all.slice(0, index), all } });
    const templates = (holder: SourceNode, index: number) =>
      holder.textsBelow.map((text) => ({ node: text, bare: false, ...at(index) }));
    const ofSteps = node
      .at('steps')
      .items.flatMap((step, index) => [
        { node: step.at('when'), bare: true, ...at(index) },
        ...templates(step.at('input'), index),
        ...templates(step.at('resource'), index),
      ]);
    return [...ofSteps, ...templates(node.at('output'), all.length)];
  });
  return [
    ...ofFlows,
    ...conditions(
      agents.flatMap(({ node }) => node.at('outcome_checks').items.map((each) => each.at('check'))),
      ['input', 'output'],
    ),
    ...conditions(
      evals.flatMap(({ policy }) => policy?.node.at('rules').items ?? []).map((rule) => rule.at('when')),
      ['args', 'tool', 'origin'],
    ),
    ...conditions(fieldsNamed('filter', oz0ExtrasOf(plugin)?.eventSources ?? [])),
  ];
}

function checkUse(use: Use, cel: Cel): Problem[] {
  const { node, bare } = use;
  const text = node.text ?? '';
  const problem = (rule: keyof typeof rules, what: string, fix: string): Problem => ({
    rule,
    at: node.valuePlace,
    message: `${node.label}: ${what}`,
    fix,
  });
  try {
    const parts = bare && !text.trimStart().startsWith('${{') ? ['', text, ''] : cel.splitTemplate(text);
    const [before = '', inner = '', after = ''] = parts;
    if (bare && inner !== text) {
      const wrapper = problem(
        'cel.wrapper',
        'a condition must be written without ${{ }}',
        `remove the \${{ }} from ${node.label}`,
      );
      return [
        parts.length === 3 && (before + after).trim() === ''
          ? { ...wrapper, edit: { kind: 'set', node, value: inner } }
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
