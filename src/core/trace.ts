import type { Decision } from './decisions.ts';

/** What happened in one job or one recorded session. Checks, turn logs and the viewer read nothing else. */
export interface Trace {
  /** `job`, or the format of the recording. */
  format: string;
  events: TraceEvent[];
  /** How a job ended. A recording does not say. */
  outcome?: Outcome;
}

export type Outcome =
  /** `output` is the answer as data where it has that form; `text` is what a model would read. */
  { status: 'completed'; output: unknown; text: string } | { status: 'failed'; error: string };

export interface Usage {
  input: number;
  output: number;
  /** The part of `input` that came from the vendor's cache. */
  cached?: number;
}

export type TraceEvent = {
  /** Milliseconds since 1970, where known. */
  time?: number;
  /** True for what a subagent or a colleague did. */
  subagent?: boolean;
} & (
  | { type: 'message'; role: 'system' | 'user' | 'assistant'; text: string }
  | { type: 'thought'; text: string }
  /** One model request. The thoughts, text and calls of its answer follow it. */
  | {
      type: 'turn';
      model?: string;
      usage?: Usage;
      tools?: { name: string; description?: unknown; inputSchema?: unknown }[];
    }
  /** A `blocked` call never reached its function: a policy, a person or a loop rule stopped it. */
  | { type: 'call'; id: string; name: string; input: unknown; blocked?: boolean }
  /** What the policy said of the call `id`, which follows. No `rule` means its default. */
  | { type: 'policy'; id: string; name: string; rule?: string; action: 'allow' | 'deny' | 'ask' }
  | { type: 'approval'; id: string; name: string; answer: 'approve' | 'deny' | 'edit' | 'unanswered' }
  | ({ type: 'branch' } & Decision)
  /** `id` is its call's. */
  | { type: 'result'; id: string; ok: boolean; text: string }
);

export type EventOf<Type extends TraceEvent['type']> = Extract<TraceEvent, { type: Type }>;
