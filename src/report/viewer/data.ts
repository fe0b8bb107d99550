// What the page's script is given. Types only: the browser and Node.js both read this file.

export type StepKind =
  'system' | 'user' | 'assistant' | 'thought' | 'turn' | 'call' | 'decision' | 'rules' | 'end' | 'gap';

/** How a call ended, or what a policy or an approver said of it. */
export type Status = 'ok' | 'error' | 'blocked' | 'unanswered' | 'allow' | 'ask' | 'deny' | 'approve' | 'edit';

export type Verdict = 'passed' | 'failed' | 'skipped';

export interface Step {
  kind: StepKind;
  title: string;
  /** A message, or a call's arguments. */
  text: string;
  result?: string;
  /** A call's arguments around an approver's edit. */
  edit?: { before: string; after: string };
  status?: Status;
  /** A failure that the case asks for. */
  expected?: boolean;
  tokens?: { input: number; output: number; cached?: number };
  time?: number;
  durationMs?: number;
  /** The name of the subagent that took this step, and how many calls deep it works. */
  agent?: string;
  depth?: number;
  /** The name of the subagent that this call started. */
  starts?: string;
  /** The failures that happened here, by their index. */
  failures?: number[];
}

export interface Subagent {
  /** No other of the page has it. */
  name: string;
  task?: string;
}

export interface Failure {
  reason: string;
  expected?: string;
  actual?: string;
  fix?: string;
  /** The ids of the first calls at fault, and the number of all of them. */
  calls: string[];
  callCount: number;
}

export interface Totals {
  turns: number;
  calls: number;
  errors: number;
  input: number;
  output: number;
}

/** What a long page does not hold, for its counts to include. */
export interface LeftOut {
  steps: number;
  messages: number;
  thoughts: number;
  calls: number;
  decisions: number;
  errors: number;
  tools: [name: string, calls: number][];
}

export interface PageData {
  title: string;
  about: string;
  verdict?: Verdict;
  /** The address of the run's index. */
  back?: string;
  notes: string[];
  failures: Failure[];
  totals: Totals;
  leftOut: LeftOut;
  subagents: Subagent[];
  steps: Step[];
}

export interface IndexEntry {
  plugin: string;
  eval: string;
  name: string;
  verdict: Verdict;
  reasons: string[];
  /** Its job failed, and was meant to. */
  failsAsExpected?: boolean;
  /** The address of its page, if it has one. */
  href?: string;
}

export interface IndexData {
  notes: string[];
  cases: IndexEntry[];
}
