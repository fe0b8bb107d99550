import type { Place, Problem } from '../../../core/problem.ts';
import type { RuleId } from '../../../core/rules.ts';
import type { Vendor } from '../../../plugin/settings.ts';

export const VENDORS: Vendor[] = ['anthropic', 'openai'];
const VENDOR_NAMES = { anthropic: "Anthropic's", openai: "OpenAI's" };

/** The function, or the plugin, that a problem is about. */
export interface Subject {
  /** What a message calls it. */
  label: string;
  /** SERVER.FUNCTION. The plugin has none. */
  name?: string;
  /** Looked up only for a problem. */
  place(): Place;
  routes: Route[];
}

/** A fault that some host puts right before it sends a definition to its vendor. */
export type Repair = 'name-characters' | 'root-choice' | 'no-properties' | 'no-items' | 'pattern';

/** One way in which a definition reaches a vendor's API. */
export interface Route {
  vendor: Vendor;
  /** The host on the way, where it is known to repair something. */
  host?: { name: string; repairs: Repair[] };
}

/** `what` reads on from the subject's label. */
export function problemOf({ label, name, place }: Subject, rule: RuleId, what: string, fix: string): Problem {
  return { rule, at: place(), subject: name, message: `${label} ${what}`, fix };
}

/** Says whose APIs reject it. That is an error only where the subject reaches one of them without the `repair`. */
export function rejectedBy(vendors: Vendor[], { routes }: Subject, problem: Problem, repair?: Repair): Problem {
  const names = vendors.map((vendor) => VENDOR_NAMES[vendor]).join(' and ');
  const message = `${problem.message}, which ${names} ${vendors.length === 1 ? 'API rejects' : 'APIs reject'}`;
  const taken = routes.filter(({ vendor }) => vendors.includes(vendor));
  const repairers = taken.flatMap(({ host }) => (repair && host?.repairs.includes(repair) ? host.name : []));
  if (repairers.length < taken.length) return { ...problem, message, severity: 'error' };
  if (repairers.length === 0) return { ...problem, message, severity: 'warning' };
  const repaired = `${repairers.join(' and ')} ${repairers.length === 1 ? 'repairs' : 'repair'} it`;
  return { ...problem, message: `${message}; ${repaired}, but other clients may not`, severity: 'warning' };
}
