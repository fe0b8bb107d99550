import type { RuleId, Rules } from '../core/rules.ts';
import { rules as toolchainRules } from '../toolchain/rules.ts';
import { rules as serverRules } from './rules.ts';

const RULES: Rules = { ...toolchainRules, ...serverRules };

/** Whether a rule is about installing, building, starting or calling a server. */
export function isServerRule(rule: RuleId): boolean {
  return RULES[rule]?.stage === 'servers';
}
