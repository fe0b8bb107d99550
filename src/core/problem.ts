import type { Edit } from '../source/edit.ts';
import type { Place } from '../source/place.ts';
import type { RuleId, Severity } from './rules.ts';

export { type Place, startOf } from '../source/place.ts';

/** What a reader or a stage returns. The gate turns it into a `Finding` by applying the user's settings. */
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
  /** The agent whose budget it is about. */
  agent?: string;
  /** The function, part or host that it is about, so that no code has to find that in the message. */
  subject?: string;
}
