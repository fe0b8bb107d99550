// The words that stand beside a step.
import type { Status, Step } from '../data.ts';
import { number } from './dom.ts';

/** A decision has a sign as well as a colour, for those who cannot tell the colours apart. */
const STATUS: Record<Status, string> = {
  ok: 'ok',
  error: 'error',
  blocked: 'blocked',
  unanswered: 'no result',
  allow: '✓ allow',
  ask: '? ask',
  deny: '✕ deny',
  approve: '✓ approve',
  edit: '± edit',
};

export function statusText({ kind, status, expected }: Step): string {
  if (!status) return '';
  if (kind === 'decision' && status === 'unanswered') return '✕ no answer';
  return expected ? `${STATUS[status]}, as expected` : STATUS[status];
}

export function tokensText({ tokens }: Step): string {
  if (!tokens) return '';
  const cached = tokens.cached ? ` (${number(tokens.cached)} cached)` : '';
  return `${number(tokens.input)} in${cached} · ${number(tokens.output)} out`;
}
