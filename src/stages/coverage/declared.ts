import type { BRANCHES, Decision, DecisionKind } from '../../core/decisions.ts';
import type { Place } from '../../core/problem.ts';
import type { Agent } from '../../plugin/agent.ts';
import { agentsIn } from '../../plugin/eval.ts';
import type { Flow } from '../../plugin/flow.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { hasCondition, kindOf, type Policy, type PolicyRule } from '../../plugin/policy.ts';
import type { SourceNode } from '../../source/node.ts';
import { count, excerpt } from '../../util/text.ts';

const MOST_EVALS_NAMED = 3;

export interface DeclaredBranch extends Decision {
  at: Place;
  /** The case that would reach it. */
  needs: string;
}

/** Every branch of a plugin's agents, its flows and the policies that its evals name, whichever evals run. */
export function declaredBranches(plugin: Plugin): DeclaredBranch[] {
  const evals = plugin.evals.flatMap(({ name, definition }) => (definition ? { name, ...definition } : []));
  const agents = [...plugin.agents, ...agentsIn(plugin.evals)];
  const policies = new Map(evals.flatMap(({ policy }) => (policy ? [[policy.file, policy]] : [])));
  const evalsUnder = (file: string) => evals.filter(({ policy }) => policy?.file === file).map(({ name }) => name);
  return [
    ...agents.flatMap(ofAgent),
    ...plugin.flows.flatMap(ofFlow),
    ...[...policies.values()].flatMap((policy) => ofPolicy(policy, evalsUnder(policy.file))),
  ];
}

function point<Kind extends DecisionKind>(
  kind: Kind,
  id: string,
  node: SourceNode,
  needs: { [Branch in (typeof BRANCHES)[Kind][number]]?: string },
): DeclaredBranch[] {
  const entries = Object.entries(needs) as [Decision['branch'], string | undefined][];
  return entries.flatMap(([branch, text]) =>
    text === undefined ? [] : { file: node.file, kind, point: id, branch, at: node.place, needs: text },
  );
}

const cel = (expression: string): string => `(${excerpt(expression.trim().replace(/\s+/g, ' '), 120)})`;

function ofAgent({ name, node, limits, loopRules, outcomeChecks }: Agent): DeclaredBranch[] {
  const passing = (what: string) => `a case in which agent ${name} ${what}`;
  const failing = (what: string) => `${passing(what)}, and which expects status: failed`;
  const limit = (field: string, amount: string) =>
    point('limit', field, node.at('limits', field), {
      within: passing(`finishes within ${amount}`),
      exceeded: failing(`needs more than ${amount}`),
    });
  return [
    ...(limits.maxSteps === undefined ? [] : limit('max_steps', count(limits.maxSteps, 'model request'))),
    ...(limits.maxCostUsd === undefined ? [] : limit('max_cost_usd', `$${limits.maxCostUsd}`)),
    ...loopRules.flatMap(({ id, maxIdenticalCalls }, index) =>
      point('loop', id, node.at('loop_rules', index), {
        held: passing(`finishes, having made no call more than ${count(maxIdenticalCalls, 'time')}`),
        tripped: failing(`makes the same call ${count(maxIdenticalCalls + 1, 'time')}`),
      }),
    ),
    ...outcomeChecks.flatMap(({ id, check }, index) =>
      point('outcome', id, node.at('outcome_checks', index), {
        passed: passing(`gives an answer for which ${cel(check)} is true`),
        failed: failing(`gives an answer for which ${cel(check)} is false`),
      }),
    ),
  ];
}

function ofFlow({ name, node, steps }: Flow): DeclaredBranch[] {
  return steps.flatMap(({ id, when }, index) => {
    const getsThere = `a case of flow ${name} that gets to step ${id}`;
    if (when === undefined) return point('step', id, node.at('steps', index), { ran: getsThere });
    const being = (value: boolean) => `${getsThere} while ${cel(when)} is ${value}`;
    return [
      ...point('step', id, node.at('steps', index), { ran: being(true) }),
      ...point('when', id, node.at('steps', index, 'when'), { true: being(true), false: being(false) }),
    ];
  });
}

function ofPolicy({ node, rules }: Policy, evals: string[]): DeclaredBranch[] {
  const aCase = `a case of eval ${either(evals.slice(0, MOST_EVALS_NAMED))}`;
  return rules.flatMap((rule, index) => {
    const calls = `${aCase} that calls ${either(rule.tools)}`;
    const conditions = conditionsOf(rule);
    const meeting = `${calls} ${conditions.map(({ met }) => met).join(' and ')}`.trim();
    const missing = `${calls} ${conditions.map(({ missed }) => missed).join(' or ')}`;
    const first = index > 0 ? ', where no earlier rule matches' : '';
    const branches = point(kindOf(rule), rule.id, node.at('rules', index, 'id'), {
      matched: meeting + first,
      'not matched': hasCondition(rule) ? missing + first : undefined,
    });
    if (rule.action !== 'ask') return branches;
    const answering = (answer: string) => `${meeting}, with expect.approvals: [${answer}]`;
    return [
      ...branches,
      ...point('approval', rule.id, node.at('rules', index, 'action'), {
        approve: answering('approve'),
        deny: answering('deny'),
        edit: answering('{ edit: { ARGUMENT: VALUE } }'),
      }),
    ];
  });
}

const either = (names: string[]): string => names.join(' or ');

function conditionsOf({ when, origins, taintedBy, unlessAfter }: PolicyRule): { met: string; missed: string }[] {
  const after = (tools: string[]) => `after a call of ${either(tools)}`;
  const before = (tools: string[]) => `before any call of ${either(tools)}`;
  return [
    origins && { met: `with origin: ${either(origins)}`, missed: `with an origin other than ${either(origins)}` },
    taintedBy && { met: after(taintedBy), missed: before(taintedBy) },
    unlessAfter && { met: before(unlessAfter), missed: after(unlessAfter) },
    when === undefined ? undefined : { met: `while ${cel(when)} is true`, missed: `while ${cel(when)} is false` },
  ].filter((condition) => condition !== undefined);
}
