import type { Decision } from '../core/decisions.ts';
import { Fault } from '../core/fault.ts';
import { type Action, hasCondition, kindOf, type PolicyDefinition, type PolicyRule } from '../plugin/policy.ts';
import type { JsonObject } from '../util/json.ts';
import { matchesAny } from '../util/names.ts';
import type { JobState } from './scope.ts';

export interface Verdict {
  action: Action;
  /** Missing where the default decided. */
  rule?: string;
  /** The branches that led there. */
  decisions: Decision[];
}

/** The first rule that matches decides. */
export async function decide(
  state: JobState,
  policy: PolicyDefinition,
  name: string,
  args: JsonObject,
): Promise<Verdict> {
  const decisions: Decision[] = [];
  for (const rule of policy.rules.filter(({ tools }) => matchesAny(tools, name))) {
    const matched = !hasCondition(rule) || (await conditionsHold(state, rule, name, args));
    decisions.push({
      file: policy.file,
      kind: kindOf(rule),
      point: rule.id,
      branch: matched ? 'matched' : 'not matched',
    });
    if (matched) return { action: rule.action, rule: rule.id, decisions };
  }
  return { action: policy.default, decisions };
}

async function conditionsHold(state: JobState, rule: PolicyRule, tool: string, args: JsonObject): Promise<boolean> {
  const { origins, taintedBy, unlessAfter, when } = rule;
  const { origin } = state.job;
  if (origins && !origins.includes(origin)) return false;
  // An error's text reaches the model like any answer, so it taints. It does not count as having looked.
  if (taintedBy && !state.made.some(({ name }) => matchesAny(taintedBy, name))) return false;
  if (unlessAfter && state.made.some(({ name, ok }) => ok && matchesAny(unlessAfter, name))) return false;
  if (when === undefined) return true;
  const { CelError, holds } = await import('../plugin/cel.ts');
  try {
    return holds(when, { args, tool, origin });
  } catch (error) {
    if (!(error instanceof CelError)) throw error;
    // Guessing either way would let a call through, or stop one, that nobody decided on.
    const fix = "correct the rule's when condition; check an optional argument first with has(args.NAME) && …";
    throw new Fault('policy.when', `policy rule ${rule.id} could not decide on ${tool}: ${error.message}`, fix);
  }
}
