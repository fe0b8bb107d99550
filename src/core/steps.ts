// A trace's events in a line each.
import { asText } from '../util/json.ts';
import { clip } from '../util/printable.ts';
import { redact, redactAll } from '../util/secrets.ts';
import { count } from '../util/text.ts';
import type { StepReport } from './report.ts';
import type { EventOf, Trace, TraceEvent } from './trace.ts';

const LAST_STEPS = 8;
const LONGEST_STEP = 200;

export function decisionText(event: EventOf<'policy' | 'approval' | 'branch'>): string {
  if (event.type === 'branch') return `${event.kind} ${event.point}: ${event.branch}`;
  if (event.type === 'approval') return `${event.answer} ${event.name}`;
  return `${event.action} ${event.name}, by ${event.rule === undefined ? 'default' : `rule ${event.rule}`}`;
}

export const gapText = ({ steps }: EventOf<'gap'>): string => `${count(steps, 'step')} left out`;

/** How a case ended. `atFault` has the ids of the calls that missed an expectation. */
export function lastSteps({ events, outcome }: Trace, atFault: readonly string[]): StepReport[] {
  const steps = events
    .filter(isTelling)
    .slice(-LAST_STEPS)
    .map((event) => ({
      ...stepOf(event),
      ...(event.subagent && { subagent: true as const }),
      ...(event.type === 'call' && atFault.includes(event.id) && { atFault: true as const }),
    }));
  if (outcome?.status === 'failed') steps.push(step('failed', outcome.error));
  return steps.slice(-LAST_STEPS);
}

function isTelling(event: TraceEvent): boolean {
  if (event.type === 'policy') return event.action !== 'allow';
  if (event.type === 'message') return event.role !== 'system';
  return event.type !== 'turn' && event.type !== 'branch';
}

function stepOf(event: TraceEvent): StepReport {
  switch (event.type) {
    case 'message':
      return step(event.role, event.text);
    case 'thought':
      return step('thought', event.text);
    case 'turn':
      return step('turn', event.model ?? '');
    case 'call':
      return step(event.blocked ? 'blocked' : 'call', `${event.name} ${asText(redactAll(event.input))}`);
    case 'result':
      return step(event.ok ? 'result' : 'error', event.text);
    case 'gap':
      return step('gap', gapText(event));
    default:
      return step(event.type, decisionText(event));
  }
}

function step(kind: string, text: string): StepReport {
  return { kind, text: clip(redact(text).trim().replace(/\s+/g, ' '), LONGEST_STEP) };
}
