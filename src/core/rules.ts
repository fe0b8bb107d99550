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

/** The collected list adds its ids here, so that tsc refuses a misspelt one without core/ importing any rule. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from another file
export interface KnownRules {}

export type RuleId = keyof KnownRules;
