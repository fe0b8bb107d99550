// What a job's process and the gate say to each other. The job's effects all happen in the gate.

import { Fault } from '../../core/fault.ts';
import type { RuleId } from '../../core/rules.ts';
import type { Trace } from '../../core/trace.ts';
import type { Effects, Job } from '../job.ts';

export interface SentFault {
  rule: RuleId;
  message: string;
  fix: string;
  detail?: string;
}

export type ToJob =
  { type: 'start'; job: Job; journal: string } | { type: 'answer'; value?: unknown; fault?: SentFault };

export type FromJob =
  { type: 'ask'; effect: keyof Effects; request: unknown } | { type: 'done'; trace: Trace; halt?: SentFault };

export const sendable = ({ rule, message, fix, detail }: Fault): SentFault => ({ rule, message, fix, detail });
export const received = ({ rule, message, fix, detail }: SentFault): Fault => new Fault(rule, message, fix, detail);
