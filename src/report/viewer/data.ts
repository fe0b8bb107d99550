// What the page's script is given. Types only: the browser and Node.js both read this file.

export type StepKind =
  'system' | 'user' | 'assistant' | 'thought' | 'turn' | 'call' | 'decision' | 'rules' | 'end' | 'gap';

export interface Step {
  kind: StepKind;
  title: string;
  /** A message, or a call's arguments. */
  text: string;
  result?: string;
  status?: 'ok' | 'error' | 'blocked' | 'unanswered';
  tokens?: { input: number; output: number; cached?: number };
  time?: number;
  durationMs?: number;
  subagent?: boolean;
  /** The failures that happened here, by their index. */
  failures?: number[];
}

export interface Failure {
  reason: string;
  expected?: string;
  actual?: string;
  fix?: string;
  /** The id of the call at fault. */
  call?: string;
}

export interface Totals {
  turns: number;
  calls: number;
  errors: number;
  input: number;
  output: number;
}

export interface PageData {
  title: string;
  about: string;
  verdict?: 'passed' | 'failed';
  notes: string[];
  failures: Failure[];
  totals: Totals;
  steps: Step[];
}
