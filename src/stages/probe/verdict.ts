// What the sizes of a function's answers mean. `lint` loads this too, so it starts and validates nothing.

import type { Breakage } from '../../calls/record.ts';
import type { Place, Problem } from '../../core/problem.ts';
import type { ProbeReport } from '../../core/report.ts';
import { MAX_ANSWER_TOKENS } from '../../core/tool.ts';
import { thousands } from '../../util/text.ts';

const FLAGGED_GROWTH = 10;
/** From `[]` to "nothing was found for that" is tenfold, and costs nothing. */
const HARMLESS_BYTES = 100;

/** Sizes are in bytes, and missing where the call failed or was not made. */
export interface Measurement {
  server: string;
  name: string;
  small?: number;
  large?: number;
  again: number[];
  /** Of its largest answer, where that is over `MAX_ANSWER_TOKENS`. */
  tokens?: number;
  /** An answer was over 16 MiB. */
  overflowed?: boolean;
  /** All that its answer gains is its input, given back. */
  echoes?: boolean;
  /** It refused the made-up input, and was measured with one of an eval's. */
  isFromEval?: boolean;
  /** Why it has no multiplier. */
  unmeasured?: string;
  /** What broke, in this run. */
  fault?: Breakage;
  /** The sizes of the text alone, where these are of the structured content because that grows more. */
  ofText?: Sizes;
}

export type Sizes = Pick<Measurement, 'small' | 'large' | 'again'>;

export const fullName = ({ server, name }: Measurement): string => `${server}.${name}`;

export const largestOf = ({ large = 0, again }: Sizes) => Math.max(large, ...again);

/** Over the calls that were answered. An empty answer counts as one byte. */
export function growthOf(found: Sizes): number {
  return Math.round((10 * Math.max(largestOf(found), 1)) / Math.max(found.small ?? 0, 1)) / 10;
}

/** An answer that only gives the input back costs no more than the model has already written. */
function grows(found: Measurement): boolean {
  const sizes = found.echoes ? { ...found, large: undefined } : found;
  return growthOf(sizes) >= FLAGGED_GROWTH && largestOf(sizes) >= HARMLESS_BYTES;
}

export const exceeds = (found: Measurement, limit: number | undefined): boolean =>
  limit !== undefined && growthOf(found) > limit;

const growsWithInput = ({ large = 0, again }: Measurement) => large >= Math.max(0, ...again);

const causeOf = (found: Measurement) => (growsWithInput(found) ? 'with its input' : 'with each call');

function excessOf({ tokens, overflowed }: Measurement): string | undefined {
  if (overflowed) return 'an answer of more than 16 MiB';
  return tokens === undefined ? undefined : `an answer of about ${thousands(tokens)} tokens`;
}

export function reportOf(found: Measurement, limit?: number): ProbeReport {
  const { small, large, again, unmeasured } = found;
  const excess = excessOf(found);
  const flags = [
    (grows(found) || exceeds(found, limit)) && `its answer grows ${causeOf(found)}`,
    excess && `it gave ${excess}`,
  ].filter(Boolean);
  const isWhole = unmeasured === undefined && small !== undefined && large !== undefined;
  return {
    function: fullName(found),
    multiplier: isWhole ? growthOf(found) : null,
    flagged: flags.length > 0,
    sizes: isWhole ? { small, large, again } : undefined,
    reason: [unmeasured, ...flags].filter(Boolean).join('; ') || undefined,
  };
}

export type Placed = Measurement & { at: Place };

export function problemsOf(all: Placed[], limit: number | undefined): Problem[] {
  return all.flatMap((found) => [...growthProblems(found, limit), ...sizeProblems(found)]);
}

function growthProblems(found: Placed, limit: number | undefined): Problem[] {
  const isOver = exceeds(found, limit);
  if (!isOver && !grows(found)) return [];
  const growth = `${found.unmeasured ? 'at least ' : ''}x${growthOf(found).toFixed(1)} ${causeOf(found)}`;
  const sizes = `from ${thousands(found.small ?? 0)} to ${thousands(largestOf(found))} bytes`;
  return [
    {
      rule: 'probe.amplification',
      at: found.at,
      subject: fullName(found),
      severity: isOver ? 'error' : undefined,
      message: `the answer of ${fullName(found)} grows ${growth}, ${sizes}${isOver ? `; the limit is x${limit}` : ''}`,
      fix: growsWithInput(found)
        ? 'limit the answer or split it into pages, and do not repeat the input in it; or limit the input with maxLength, maxItems and maximum'
        : 'keep the answer from growing: return only what is new, not everything from earlier calls',
    },
  ];
}

function sizeProblems(found: Placed): Problem[] {
  const excess = excessOf(found);
  if (!excess) return [];
  return [
    {
      rule: 'probe.oversized',
      at: found.at,
      subject: fullName(found),
      message: `${fullName(found)} gave ${excess}; more than ${thousands(MAX_ANSWER_TOKENS)} tokens take up too much of an agent's context`,
      fix: 'shorten the answer or split it into pages, and say in it how to get the rest',
    },
  ];
}
