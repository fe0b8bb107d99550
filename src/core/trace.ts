import type { Decision } from './decisions.ts';

/** What happened in one job or one recorded session. Checks, turn logs and the viewer read nothing else. */
export interface Trace {
  events: TraceEvent[];
  /** How a job ended. A recording does not say. */
  outcome?: Outcome;
  /** Of a recording, `events` are only the last. This is what was kept for its trace files, if any may be written. */
  excerpt?: { events: TraceEvent[]; unreadable: number };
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

/** What a `gap` counts. `errors` are failed calls; `input` and `output` are tokens. */
export const GAP_COUNTS = [
  'steps',
  'turns',
  'calls',
  'errors',
  'input',
  'output',
  'messages',
  'thoughts',
  'decisions',
] as const;
type GapCounts = Record<(typeof GAP_COUNTS)[number], number>;

export type TraceEvent = {
  /** Milliseconds since 1970, where known. */
  time?: number;
  /** True for what a subagent or a colleague did. */
  subagent?: boolean;
  /** Which subagent, where that is known: the id of the call that started it, or an id of its own. */
  agent?: string;
} & (
  | { type: 'message'; role: 'system' | 'user' | 'assistant'; text: string }
  | { type: 'thought'; text: string }
  /** One model request. The thoughts, text and calls of its answer follow it. */
  | {
      type: 'turn';
      model?: string;
      usage?: Usage;
      /** The last request of a subagent whose others are not in the recording. */
      partial?: boolean;
      tools?: { name: string; description?: unknown; inputSchema?: unknown }[];
    }
  /** A `blocked` call never reached its function: a policy, a person or a loop rule stopped it. */
  | { type: 'call'; id: string; name: string; input: unknown; blocked?: boolean }
  /** What the policy said of the call `id`, which follows. No `rule` means its default. */
  | { type: 'policy'; id: string; name: string; rule?: string; action: 'allow' | 'deny' | 'ask' }
  | {
      type: 'approval';
      id: string;
      name: string;
      answer: 'approve' | 'deny' | 'edit' | 'unanswered';
      /** For an edit: the arguments that were asked for, and those that were allowed. */
      before?: unknown;
      after?: unknown;
    }
  | ({ type: 'branch' } & Decision)
  | {
      type: 'result';
      /** Its call's. */
      id: string;
      ok: boolean;
      text: string;
      /** The `agent` that its call started. */
      started?: string;
      /** A failure that the case asks for. */
      expected?: boolean;
    }
  /** Stands for what an excerpt leaves out. */
  | ({ type: 'gap'; tools: [name: string, calls: number][] } & GapCounts)
);

export type EventOf<Type extends TraceEvent['type']> = Extract<TraceEvent, { type: Type }>;

export function emptyGap(): EventOf<'gap'> {
  const counts = Object.fromEntries(GAP_COUNTS.map((name) => [name, 0])) as GapCounts;
  return { type: 'gap', ...counts, tools: [] };
}
