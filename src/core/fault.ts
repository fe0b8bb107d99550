import type { Place, Problem } from './problem.ts';
import type { RuleId } from './rules.ts';

/** Something of the plugin broke while it ran. Whoever knows the place turns it into a problem. */
export class Fault extends Error {
  readonly rule: RuleId;
  readonly fix: string;
  detail: string | undefined;

  constructor(rule: RuleId, message: string, fix: string, detail?: string) {
    super(message);
    this.rule = rule;
    this.fix = fix;
    this.detail = detail;
  }

  /** A copy of the same class, with other texts. */
  with({ message = this.message, fix = this.fix, detail = this.detail }: Partial<Omit<Problem, 'at'>>): Fault {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, { message, fix, detail });
  }

  at(place: Place, message = this.message): Problem {
    return { rule: this.rule, at: place, message, fix: this.fix, detail: this.detail };
  }
}

/** For a `catch` that handles faults alone. */
export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  throw error;
}
