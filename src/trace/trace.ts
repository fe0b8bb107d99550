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
  | { type: 'turn'; model?: string; usage?: Usage }
  | { type: 'call'; id: string; name: string; input: unknown }
  /** `id` is its call's. */
  | { type: 'result'; id: string; ok: boolean; text: string }
);

export type EventOf<Type extends TraceEvent['type']> = Extract<TraceEvent, { type: Type }>;
