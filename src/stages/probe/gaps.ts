// What to say about functions that were not measured, so that a limit does not pass on nothing.
import type { Place, Problem } from '../../core/problem.ts';
import { fullName, type Measurement } from './verdict.ts';

const rule = 'probe.unmeasured';

/** A refusal of made-up input is common, and no finding. A slow function is one only under a limit. */
export function gapOf(found: Measurement, at: Place, limit: number | undefined, noneMeasured: boolean): Problem[] {
  const { fault, unmeasured, overflowed } = found;
  if (!fault) return [];
  const isSlow = fault.rule === 'server.timeout';
  if (limit === undefined && (isSlow || overflowed)) return [];
  const against = limit === undefined ? '' : ` against the limit of x${limit}`;
  return [
    {
      rule,
      at,
      subject: fullName(found),
      severity: limit !== undefined && (!isSlow || noneMeasured) ? 'error' : undefined,
      message: `${fullName(found)} was not measured${against}: ${unmeasured}`,
      fix: isSlow ? 'make it answer sooner, or limit its input with maximum, maxLength and maxItems' : fault.fix,
      detail: fault.detail,
    },
  ];
}

export function serverUnmeasured(at: Place, limit: number, reason: string, remedy: string): Problem {
  const message = `${reason}, so it was not measured against the limit of x${limit}`;
  return { rule, at, severity: 'error', message, fix: `${remedy}, or remove the max-amplification limit` };
}

export function allRefused(at: Place, limit: number): Problem {
  const message = `no function was measured against the limit of x${limit}: none accepted the inputs that the probe can make`;
  const fix =
    'give required parameters `examples` that the function accepts, and state their limits in the input schema';
  return { rule, at, message, fix };
}

export function noneCalled(at: Place, limit: number, isKotoba: boolean): Problem {
  const mark = isKotoba ? 'RISK = "read"' : 'readOnlyHint: true and openWorldHint: false';
  const message = `no function was measured against the limit of x${limit}: none is marked as safe to call`;
  return { rule, at, message, fix: `mark the functions that only read with ${mark}, or use --probe all` };
}

export function switchedOff(at: Place, limit: number): Problem {
  const message = `the probe is off, so no function was measured against the limit of x${limit}`;
  return { rule, at, severity: 'error', message, fix: 'turn the probe on, or remove the max-amplification limit' };
}
