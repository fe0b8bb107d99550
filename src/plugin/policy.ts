import type { Problem } from '../report/problem.ts';
import { validatorOf } from '../support/on-demand.ts';
import type { DecisionKind } from '../trace/decisions.ts';
import { oneOrMore } from './expect.ts';
import { withoutDuplicates } from './names.ts';
import { readDoc } from './source/read.ts';
import type { Spot } from './source/spot.ts';
import { validate } from './source/validate.ts';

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
  spot: Spot;
}

export function kindOf(rule: PolicyRule): DecisionKind {
  return rule.taintedBy ? 'taint' : rule.unlessAfter ? 'sequence' : rule.origins ? 'origin' : 'policy';
}

/** A rule with no condition matches every call of its tools, so it has only one branch. */
export const hasCondition = (rule: PolicyRule): boolean => kindOf(rule) !== 'policy' || rule.when !== undefined;

export function readPolicyFile(file: string, problems: Problem[]): Policy | undefined {
  const spot = readDoc(file, problems);
  if (!spot || !validate(spot, policySchema, problems).valid) return undefined;
  const entries = spot.at('rules').items;
  if (
    withoutDuplicates('rule', entries, (rule) => [rule.at('id').text ?? '', rule.at('id')], problems).length <
    entries.length
  )
    return undefined;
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
  return { spot, file, default: (spot.at('default').value as Action | undefined) ?? 'allow', rules };
}
