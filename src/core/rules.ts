export type Severity = 'error' | 'warning';

export interface Rule {
  /** The stage whose rows of the gate table show its findings. Lint's row shows those of a stage that has none. */
  stage: string;
  /** What its findings get unless the check or the user says otherwise. */
  severity: Severity;
  /** One sentence for docs/rules.md: what is wrong when this rule speaks. */
  summary: string;
}

/** Rules by their ids. Each folder defines those that it raises, and gate/rules.generated.ts collects them. */
export type Rules = Record<string, Rule>;

type Stageless = Omit<Rule, 'stage'>;

export const error = (summary: string): Stageless => ({ severity: 'error', summary });
export const warning = (summary: string): Stageless => ({ severity: 'warning', summary });

/** The rules of one stage, each made by `error` or `warning`. */
export function defineRules<Id extends string>(stage: string, rules: Record<Id, Stageless>): Record<Id, Rule> {
  const entries = Object.entries<Stageless>(rules).map(([id, rule]) => [id, { stage, ...rule }]);
  return Object.fromEntries(entries);
}

/** The collected list adds its ids here, so that tsc refuses a misspelt one without core/ importing any rule. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from another file
export interface KnownRules {}

export type RuleId = keyof KnownRules;
