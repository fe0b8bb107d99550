import type { catalogue } from '../generated/catalogue.ts';
import type { Edit } from '../plugin/source/edit.ts';
import type { Severity } from './report.ts';

export interface Rule {
  /** What its findings get unless the check or the user says otherwise. */
  severity: Severity;
  /** One sentence for docs/rules.md: what is wrong when this rule speaks. */
  summary: string;
}

export type Rules = Record<string, Rule>;
export type RuleId = keyof typeof catalogue;

/** A spot in a file. The path is absolute; lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** What a reader or a check returns. The gate turns it into a `Finding` by applying the user's settings. */
export interface Problem {
  rule: RuleId;
  at: Place;
  message: string;
  fix: string;
  /** Lines of evidence: expected beside actual, the end of a server's stderr. */
  detail?: string;
  /** Only where it differs from the rule's own. */
  severity?: Severity;
  /** Makes it fixable. `fix` should then read as the thing that was done: "rename a to b". */
  edit?: Edit;
}

export const startOf = (file: string): Place => ({ file, line: 1, column: 1 });
