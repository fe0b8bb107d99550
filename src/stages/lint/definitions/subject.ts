import type { Place, Problem } from '../../../core/problem.ts';
import type { RuleId } from '../../../core/rules.ts';
import type { Vendor } from '../../../plugin/settings.ts';

export const VENDORS: Vendor[] = ['anthropic', 'openai'];
const VENDOR_NAMES = { anthropic: "Anthropic's", openai: "OpenAI's" };

/** The function, or the plugin, that a problem is about. */
export interface Subject {
  /** What a message calls it. */
  label: string;
  /** Looked up only for a problem. */
  place(): Place;
  /** The vendors whose APIs it is sent to. */
  hosts: Vendor[];
}

/** `what` reads on from the subject's label. */
export function problemOf({ label, place }: Subject, rule: RuleId, what: string, fix: string): Problem {
  return { rule, at: place(), message: `${label} ${what}`, fix };
}

/** Says whose APIs reject it. That is an error only where the subject is sent to one of them. */
export function rejectedBy(vendors: Vendor[], { hosts }: Subject, problem: Problem): Problem {
  const names = vendors.map((vendor) => VENDOR_NAMES[vendor]).join(' and ');
  return {
    ...problem,
    message: `${problem.message}, which ${names} ${vendors.length === 1 ? 'API rejects' : 'APIs reject'}`,
    severity: vendors.some((vendor) => hosts.includes(vendor)) ? 'error' : 'warning',
  };
}
