// The report is a public format (docs/report.md): add fields freely, change none.
import type { DecisionKind } from './decisions.ts';
import type { HostName } from './hosts.ts';
import type { Severity } from './rules.ts';
import type { PluginShard, Shard } from './shard.ts';

export const REPORT_SCHEMA = 'plugin-gate.report.v1';

export type FailOn = Severity | 'never';
export type Format = keyof Formats;

/** An interface, so that a new format's file can add its name (docs/architecture.md). */
export interface Formats
  extends Record<'oz0' | HostName | 'agent-plugins' | 'skills' | 'kotoba' | 'mcp' | 'evals' | 'other', true> {}

export interface Report {
  schema: typeof REPORT_SCHEMA;
  ok: boolean;
  /** False where something was left untested. With `ok`, the run has then passed in part. */
  complete: boolean;
  /** The version of plugin-gate that wrote it. */
  version: string;
  command: 'check' | 'test' | 'lint';
  durationMs: number;
  /** The options that left part of the gate out. */
  partial?: string[];
  shard?: Shard;
  plugins: PluginReport[];
}

/** What the stages measured. An interface, so that a new stage's folder can add its own (docs/architecture.md). */
export interface Sections {
  descriptions: DescriptionsReport;
  /** Null where no listing is known. */
  tools: ToolsReport | null;
  evals: EvalReport[] | null;
  probe: ProbeReport[] | null;
  /** Every function, prompt and resource that was listed. Missing from `lint`, and from a stored report that has none. */
  smoke?: SmokeReport[];
  /** Missing where no line could be counted. */
  lines?: LinesReport;
  /** Where its code was compared with the base commit's. */
  behaviour?: BehaviourReport;
  /** Each command hook, once for each host that loads it. Missing where `smoke` is. */
  hooks?: HookReport[];
  /** The real hosts that `load-in` asked for. Missing where `smoke` is. */
  hosts?: HostReport[];
  /** What users would install. Missing from `lint`, and from a stored report that has none. */
  packages?: PackageReport[];
  coverage: CoverageReport | null;
  drill: DrillReport[] | null;
}

export interface PluginReport extends Sections {
  name: string;
  /** From the repository's root, like every path here. */
  path: string;
  format: Format;
  runtime: 'embedded' | 'oz0';
  shard?: PluginShard;
  digest: string;
  /** A hash of which of its files and inputs are executable. Missing from `lint`, and a stored report may lack it. */
  modes?: string;
  /** What else the verdict depended on. A stored report may lack it. */
  inputs?: Input[];
  ok: boolean;
  /** False where it has a gap that `skip` in its settings does not accept. */
  complete: boolean;
  failOn: FailOn;
  /** Everything that fails the gate is in this list. Errors come first. */
  findings: Finding[];
  /** The table that opens every rendering. It is made last, from all the rest. */
  gates: GateRow[];
  skipped: Skipped[];
  /** The limits that are set, beside those in `tools` and `evals`. */
  limits: { minCoverage?: number; maxAmplification?: number };
  /** The files that this run wrote. */
  written: string[];
  /** The snapshots that `--update` removed. */
  removed?: string[];
  /** With `lint`. */
  bundle?: Bundle;
  /** With `lint --fix`. */
  fixed?: Fixed[];
  /** With the oz0 runtime: the Markdown that oz0 wrote for the job summary. */
  oz0Summary?: string;
  /** Where the run was compared with a base commit. */
  change?: ChangeReport;
}

/** A file or a folder that a plugin's `digest` does not cover. */
export interface Input {
  path: string;
  digest: string;
}

/** Worst first. */
export const RESULTS = ['failed', 'warning', 'skipped', 'passed'] as const;
export type Result = (typeof RESULTS)[number];

/** One row of the gate table. Its texts may hold a plugin's own. */
export interface GateRow {
  gate: string;
  measured: string;
  limit: string;
  result: Result;
}

export interface Delta {
  before: number;
  after: number;
}

/** A measure is missing where one of its sides is not known. */
export interface ChangeReport {
  /** The commit's id. Null where it is not known. */
  base: string | null;
  /** Why the tool definitions were not compared, or not all of them. */
  unmeasured?: string;
  maxTokenIncrease?: number;
  tokens?: Delta;
  /** In percent. */
  coverage?: Delta;
  /** The functions whose multiplier moved. */
  amplification: ({ function: string } & Delta)[];
  added: string[];
  removed: string[];
  breaking: { function: string; reasons: string[] }[];
  noLongerReadOnly: string[];
  nowReadOnly?: string[];
  /** The names that this change added to `accept_breaking`. */
  accepted?: string[];
  /** What changed without breaking a schema, also of prompts, resources and instructions. */
  edited?: Edited[];
  /** The agents, flows, hooks, skills, commands, evals, policies and settings that were added, removed or edited. */
  parts?: Edited[];
  /** How many of its files and inputs differ. */
  files?: number;
  /** Its folder was no plugin at the base. */
  isNew?: boolean;
  /** The functions that answered at the base and fail now. Missing where the base's were not called. */
  regressed?: string[];
  /** How many findings `only-new` left out. */
  oldFindings?: number;
}

export interface Edited {
  /** A function or SERVER, or a kind and a name, such as "prompt shop.review". */
  name: string;
  /** Such as "description", "default of limit", "readOnlyHint", "added" or "removed". */
  what: string;
  before?: string;
  after?: string;
}

export interface DescriptionsReport {
  tokens: number;
  /** The biggest first. */
  items: { kind: 'skill' | 'agent' | 'command'; name: string; tokens: number }[];
}

type Named<More = unknown> = { name: string; file: string } & More;

export interface Bundle {
  version?: string;
  formats: Format[];
  servers: Named<{ kind: string }>[];
  agents: Named<{ model: string; tools: string[] }>[];
  flows: Named<{ steps: string[] }>[];
  skills: Named[];
  evals: Named<{ cases: number }>[];
  uses: string[];
  secrets: string[];
}

export type Fixed = Pick<Finding, 'rule' | 'file' | 'line' | 'fix'>;

export interface Finding {
  rule: string;
  severity: Severity;
  message: string;
  fix: string;
  fixable: boolean;
  file: string;
  line: number;
  column: number;
  /** Lines of evidence, to be shown as they are. */
  detail?: string;
  /** The agent whose budget it is about. */
  agent?: string;
  /** The function, part or host that it is about. */
  subject?: string;
}

export interface ToolsReport {
  tokens: number;
  budget: number;
  /** Each declared server; `functions` is null for one that was not listed. */
  servers: { name: string; functions: number | null; protocol?: string }[];
  functions: { name: string; tokens: number }[];
  agents: AgentBudget[];
  /** What else the servers give a host, where they have any. No budget counts it. */
  extras?: ExtraReport[];
}

export interface ExtraReport {
  server: string;
  kind: 'instructions' | 'prompt' | 'resource' | 'template';
  count: number;
  tokens: number;
}

export interface AgentBudget {
  name: string;
  /** What its first request carries: one of the two figures below, by `loading`. */
  tokens: number;
  budget: number;
  loading: 'eager' | 'lazy';
  eagerTokens: number;
  lazyTokens: number;
}

export interface EvalReport {
  name: string;
  file: string;
  /** A share from 0 to 1. */
  threshold: number;
  passed: number;
  total: number;
  ok: boolean;
  cases: CaseReport[];
  /** It checks a recorded session, and so says nothing of today's code. */
  recording?: true;
}

export interface CaseReport {
  name: string;
  /** `skipped` is a stale replay where `eval.stale` is lowered: it counts neither for the threshold nor against it. */
  status: 'passed' | 'failed' | 'skipped';
  reason?: string;
  durationMs: number;
  /** For a failed case: how it ended. */
  lastSteps?: StepReport[];
}

export interface StepReport {
  kind: string;
  text: string;
  subagent?: true;
  /** This call missed an expectation. */
  atFault?: true;
}

export interface ProbeReport {
  function: string;
  /** Null where it was not measured. */
  multiplier: number | null;
  flagged: boolean;
  /** The bytes of the answers to the small input, the large one, and the small one twice more. */
  sizes?: { small: number; large: number; again: number[] };
  /** Why it was flagged, or why it was not measured. */
  reason?: string;
}

/** Worst first. */
export const SMOKE_OUTCOMES = ['broken', 'timed-out', 'not-called', 'offline', 'refused', 'answered'] as const;

export interface SmokeReport {
  kind: 'tool' | 'prompt' | 'resource' | 'completion';
  /** SERVER.NAME, where a resource's name is its address or template, and a completion's is OWNER(ARGUMENT). */
  name: string;
  /** `refused` is an orderly error, and `offline` one for want of the network. */
  outcome: (typeof SMOKE_OUTCOMES)[number];
  /** Null where it answered. */
  reason: string | null;
  /** Its calls got answers that the gate invented for its API. */
  standIn?: boolean;
}

/** The lines of the plugin's own servers that made-up calls and evals reached. */
export interface LinesReport {
  reached: number;
  total: number;
  /** In a shard's report, for `merge`. */
  files?: FileLines[];
  /** Those of them that differ from the base's. Missing where there is no base. */
  changed?: { reached: number; total: number; missed: { file: string; line: number }[] };
}

export interface BehaviourReport {
  /** The calls and hook events that both commits got. */
  calls: number;
  /** Those of them in which something differed between two runs of one commit. That part was left out. */
  noisy: number;
  differences: BehaviourDifference[];
}

/** The most telling first. */
export const DIFFERENCE_KINDS = ['outcome', 'decision', 'request', 'program', 'files', 'answer', 'listing'] as const;

/** One cause, however many calls show it. Its texts are a plugin's own. */
export interface BehaviourDifference {
  kind: (typeof DIFFERENCE_KINDS)[number];
  /** Functions, prompts, resources or hooks. The first is the one that `input`, `before` and `after` are of. */
  subjects: string[];
  calls: number;
  input: Record<string, unknown>;
  /** The few lines around what differs. Either may be empty. */
  before: string;
  after: string;
  /** What else it takes, such as "its API answers 404". */
  when?: string;
  /** The call got an invented answer from its API. */
  standIn?: boolean;
  /** The command that makes the call again, where one can. */
  call?: string;
  /** The changed line that the call reached, where there is only one such place. */
  file?: string;
  line?: number;
}

export interface FileLines {
  file: string;
  /** The numbers of those that have code. */
  lines: number[];
  reached: number[];
}

export interface HookReport {
  host: HostName;
  event: string;
  file: string;
  line: number;
  outcome: 'passed' | 'broken' | 'not-run';
  reason?: string;
}

export const HOST_PARTS = ['skill', 'agent', 'command', 'hook', 'server', 'tool'] as const;
export type HostPart = (typeof HOST_PARTS)[number];

export interface HostReport {
  name: HostName;
  /** The one that was installed. */
  version: string;
  outcome: 'passed' | 'broken' | 'not-run';
  reason?: string;
  /** How many of each of the plugin's parts it loaded. */
  loaded?: Partial<Record<HostPart, number>>;
  /** The events at which it reported a hook as failed, in a session with one shell call. */
  failedEvents?: string[];
  /** How much larger its first request to the model is with the plugin than without. */
  requestBytes?: number;
}

export interface PackageReport {
  name: string;
  /** `plugin` is a host's copy of the tracked files. */
  kind: 'npm' | 'pypi' | 'plugin';
  outcome: 'passed' | 'broken' | 'not-run';
  reason?: string;
}

export interface CoverageReport {
  /** Null for a plugin with no decision points. */
  percent: number | null;
  reached: number;
  total: number;
  branches: BranchReport[];
  /** The functions that no case called. */
  uncalled: string[];
  /** Each flow's steps in order, for drawing it. */
  flows: { name: string; file: string; steps: { id: string; target: string; when?: string }[] }[];
}

export interface BranchReport {
  /** The id of a rule, a step or a check, or the name of a limit. */
  point: string;
  kind: DecisionKind;
  branch: string;
  reached: boolean;
  file: string;
  line: number;
  column: number;
  /** The case that would reach it. */
  needs: string;
}

export interface DrillReport {
  /** A write's function, or a case as EVAL/CASE. */
  name: string;
  kind: 'write' | 'case';
  status: 'passed' | 'failed';
  /** How far the fake's count rose. Null where it could not be read. */
  writes: number | null;
  reason?: string;
}

/** Why something did not run, for programs. `reason` says it for people, and may be reworded. */
export type SkipCode =
  /** The plugin has nothing for the stage to work on. */
  | 'nothing-to-run'
  /** The options leave it out, or it runs only when asked for. */
  | 'not-asked'
  /** A file that it needs is missing or has a mistake. */
  | 'unreadable'
  /** A server was not started, or broke. */
  | 'server-down'
  /** A server runs without a variable that it needs. */
  | 'missing-variable'
  /** A call is not known to be harmless. */
  | 'not-safe'
  /** There is no sandbox, or the code does not start in it. */
  | 'no-sandbox'
  /** A package could not be packed or installed, through no fault that can be shown. */
  | 'not-installed'
  /** The gate does not know a manifest's format, or cannot read a host's output. */
  | 'unknown-format'
  /** The time for the stage ran out. */
  | 'out-of-time'
  /** A list was longer than the gate reads. */
  | 'too-many'
  /** What ran was built from older source, and the gate does not know how to build it. */
  | 'outdated'
  /** None of the plugin's code may run. */
  | 'withheld'
  /** From a report that has no codes. */
  | 'unknown';

export interface Skipped {
  stage: string;
  code: SkipCode;
  reason: string;
}

/** Whether the run should end with a failing exit code. `fail_on: never` spares the code, not `ok`. */
export function blocks(report: Report): boolean {
  return report.plugins.some((plugin) => !plugin.ok && plugin.failOn !== 'never');
}

export type Verdict = 'passed' | 'passed in part' | 'failed';

/** Of a run, or of one plugin. */
export function verdictOf({ ok, complete }: Pick<Report, 'ok' | 'complete'>): Verdict {
  if (!ok) return 'failed';
  return complete ? 'passed' : 'passed in part';
}
