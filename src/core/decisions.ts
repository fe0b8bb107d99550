/** The branches of each kind of decision point. The first four kinds are policy rules, by their condition. */
export const BRANCHES = {
  policy: ['matched', 'not matched'],
  taint: ['matched', 'not matched'],
  origin: ['matched', 'not matched'],
  sequence: ['matched', 'not matched'],
  approval: ['approve', 'deny', 'edit'],
  step: ['ran'],
  when: ['true', 'false'],
  loop: ['held', 'tripped'],
  limit: ['within', 'exceeded'],
  outcome: ['passed', 'failed'],
} as const;

export type DecisionKind = keyof typeof BRANCHES;

/** One branch that a job took. */
export interface Decision {
  /** The absolute path of the file that declares the point. */
  file: string;
  kind: DecisionKind;
  /** The id of a rule, a step or a check; `max_steps` or `max_cost_usd` for a limit. */
  point: string;
  branch: (typeof BRANCHES)[DecisionKind][number];
}

export const keyOf = ({ file, kind, point, branch }: Decision): string => [file, kind, point, branch].join('\0');

/** What stands before a point's id in a sentence. */
export const POINT_NAMES: Record<DecisionKind, string> = {
  policy: 'policy rule',
  taint: 'taint rule',
  origin: 'origin rule',
  sequence: 'sequence rule',
  approval: 'approval of rule',
  step: 'step',
  when: 'when of step',
  loop: 'loop rule',
  limit: 'limit',
  outcome: 'outcome check',
};
