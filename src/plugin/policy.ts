import type { DecisionKind } from '../core/decisions.ts';
import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { readDoc } from '../source/read.ts';
import { validate } from '../source/validate.ts';
import { validatorOf } from '../util/on-demand.ts';
import { oneOrMore } from './expect.ts';
import { withoutRepeatedIds } from './names.ts';

const policySchema = validatorOf('policy');

export type Action = 'allow' | 'deny' | 'ask';
export type Origin = 'user' | 'event' | 'schedule' | 'agent';

/** It matches a call of one of its tools when all of its conditions hold. */
export interface PolicyRule {
  id: string;
  tools: string[];
  action: Action;
  /** Bare CEL over `args`, `tool` and `origin`. */
  when?: string;
  origins?: string[];
  taintedBy?: string[];
  unlessAfter?: string[];
}

/** Plain data, so that a job in another process can be given it. */
export interface PolicyDefinition {
  file: string;
  default: Action;
  /** In the order of the file's `rules`. */
  rules: PolicyRule[];
}

export interface Policy extends PolicyDefinition {
  node: SourceNode;
}

export function kindOf(rule: PolicyRule): DecisionKind {
  if (rule.taintedBy) return 'taint';
  if (rule.unlessAfter) return 'sequence';
  return rule.origins ? 'origin' : 'policy';
}

/** A rule with no condition matches every call of its tools, so it has only one branch. */
export const hasCondition = (rule: PolicyRule): boolean => kindOf(rule) !== 'policy' || rule.when !== undefined;

export function readPolicyFile(file: string, problems: Problem[]): Policy | undefined {
  const node = readDoc(file, problems);
  if (!node || !validate(node, policySchema, problems).valid) return undefined;
  const entries = node.at('rules').items;
  if (withoutRepeatedIds('rule', node.at('rules'), problems).length < entries.length) return undefined;
  const rules = entries.map((rule): PolicyRule => {
    const names = (field: string) =>
      rule.at(field).value === undefined ? undefined : oneOrMore(rule.at(field)).map((name) => name.text ?? '');
    return {
      id: rule.at('id').text ?? '',
      tools: names('tool') ?? [],
      action: rule.at('action').value as Action,
      when: rule.at('when').text,
      origins: names('origin'),
      taintedBy: names('tainted_by'),
      unlessAfter: names('unless_after'),
    };
  });
  return { node, file, default: (node.at('default').value as Action | undefined) ?? 'allow', rules };
}
