import { resolve } from 'node:path';
import { CannotRun } from '../util/errors.ts';
import {
  address,
  duration,
  evalNames,
  folders,
  hostNames,
  number,
  oneOf,
  onOrOff,
  positiveInteger,
  shard,
  stageNames,
  text,
  variableNames,
  versions,
} from './option-values.ts';
import { LOG_LEVELS } from './progress.ts';
import type { FailOn, Report } from './report.ts';
import { REPORTER_NAMES } from './reporter-names.generated.ts';

export type Command = Report['command'];

/** One flag of the CLI, with all that it means. Those of `check` are also the action's inputs, under the same name. */
export interface Option<Value = unknown> {
  /** The word for its value in `--help`; a switch has none. */
  value?: string;
  /** It can be given several times; an action input takes one value a line. */
  repeats?: boolean;
  commands: readonly Command[];
  help: string;
  /** Completes "must be …". */
  expects: string;
  /** Undefined refuses the text. */
  parse(text: string): Value | undefined;
  /** A refused text may hold a secret after an equals sign. */
  mayHoldSecret?: true;
  /** It can change what is found, so the shards of one run must agree on it. */
  affectsVerdict?: true;
  /** It leaves part of the gate out: the run is no release, and its report does not verify. A word is the one value that does so. */
  partial?: true | string;
  /** It takes the place of the setting of the same name in plugin-gate.yaml. */
  setting?: true;
  /** The only runtime that can honour it. */
  runtime?: 'embedded' | 'oz0';
  /** `oz0 plugin test` is given it as it is. */
  passedToOz0?: true;
  /** The environment variable that gives it where the flag does not. */
  variable?: string;
  /** It names files that the run reads as a plugin's, or a file that the run writes. */
  path?: 'read' | 'written';
}

const RUNS = ['check', 'test'] as const;
const TEST = ['test'] as const;
const ALL = ['check', 'test', 'lint'] as const;

const reporterOption = (name: string) => ({
  ...text('file'),
  commands: ALL,
  path: 'written' as const,
  help: `also write the findings to this file, in the ${name} format`,
});

/** One for each file in report/outputs/. */
export const REPORTER_OPTIONS = Object.fromEntries(
  REPORTER_NAMES.map((name) => [name, reporterOption(name)]),
) as Record<(typeof REPORTER_NAMES)[number], ReturnType<typeof reporterOption>>;

const OPTIONS = {
  command: {
    ...text('line'),
    commands: RUNS,
    affectsVerdict: true,
    runtime: 'embedded',
    help: 'the command line that starts the MCP server to check',
  },
  build: {
    ...text('line'),
    commands: RUNS,
    affectsVerdict: true,
    setting: true,
    help: 'a shell command to run before the servers start',
  },
  env: {
    ...variableNames,
    commands: RUNS,
    affectsVerdict: true,
    setting: true,
    help: 'a variable that the servers may see',
  },
  eval: {
    ...evalNames,
    commands: RUNS,
    affectsVerdict: true,
    partial: true,
    passedToOz0: true,
    help: 'run only this eval, or one case as EVAL/CASE; * stands for any text',
  },
  toolTokens: {
    ...positiveInteger,
    commands: ALL,
    affectsVerdict: true,
    setting: true,
    help: "the token budget for all of a plugin's tool definitions",
  },
  minCoverage: {
    ...number('percent', 'a number from 0 to 100', (n) => n <= 100),
    commands: RUNS,
    affectsVerdict: true,
    setting: true,
    help: 'fail below this policy-path coverage',
  },
  coverage: { ...onOrOff, commands: TEST, help: 'measure policy-path coverage, as check always does' },
  coverageOut: {
    ...text('file'),
    commands: RUNS,
    runtime: 'embedded',
    path: 'written',
    help: 'also write the coverage report to this file',
  },
  probe: {
    ...oneOf('which', ['read-only', 'all', 'off']),
    commands: RUNS,
    affectsVerdict: true,
    partial: 'off',
    passedToOz0: true,
    help: 'the functions that the cost probe calls: read-only (default), all or off',
  },
  skip: {
    ...stageNames,
    commands: RUNS,
    affectsVerdict: true,
    partial: true,
    setting: true,
    help: "leave out smoke, hooks, package, base (running the base's code), or trials",
  },
  pluginSandbox: {
    // Any word, since a real oz0 may know others. The embedded runtime refuses those that it does not know.
    ...text('mode'),
    commands: RUNS,
    affectsVerdict: true,
    partial: 'off',
    setting: true,
    passedToOz0: true,
    help: 'also contain the listing and evals (strict), the same with the network (auto), or nothing (off)',
  },
  loadIn: {
    ...hostNames,
    commands: RUNS,
    affectsVerdict: true,
    setting: true,
    runtime: 'embedded',
    help: 'load the plugin in a real host: claude, codex, gemini or copilot, or with a version as in codex@0.177.3',
  },
  maxAmplification: {
    ...number('n', 'a number of at least 1', (n) => n >= 1),
    commands: RUNS,
    affectsVerdict: true,
    setting: true,
    help: "fail when a function's answer grows more than this many times",
  },
  drill: {
    ...onOrOff,
    commands: RUNS,
    affectsVerdict: true,
    setting: true,
    help: 'run the crash drill of tests/drill.yaml',
  },
  drillOnly: {
    ...onOrOff,
    commands: RUNS,
    affectsVerdict: true,
    partial: true,
    passedToOz0: true,
    help: 'run the drill without grading the evals',
  },
  drillStep: {
    ...positiveInteger,
    commands: RUNS,
    affectsVerdict: true,
    passedToOz0: true,
    help: "crash a case's job after this many steps (default: 1)",
  },
  live: {
    ...onOrOff,
    commands: RUNS,
    affectsVerdict: true,
    passedToOz0: true,
    help: 'call the real model for every case, ignoring recordings',
  },
  record: {
    ...onOrOff,
    commands: TEST,
    affectsVerdict: true,
    passedToOz0: true,
    help: 'call the real model and the upstreams for every case, and keep their answers',
  },
  recordStale: {
    ...onOrOff,
    commands: TEST,
    affectsVerdict: true,
    runtime: 'embedded',
    help: 'record only the cases whose recording is stale or missing',
  },
  recordSteps: {
    ...onOrOff,
    commands: TEST,
    affectsVerdict: true,
    passedToOz0: true,
    help: "run the flows' cases for real, and keep each step's output",
  },
  update: {
    ...onOrOff,
    commands: TEST,
    affectsVerdict: true,
    runtime: 'embedded',
    help: 'write the snapshots that are missing or differ, and accept changed requests',
  },
  cassettes: {
    ...text('dir'),
    commands: RUNS,
    affectsVerdict: true,
    path: 'read',
    help: 'where the recordings are (default: evals/cassettes)',
  },
  llmAnthropicUrl: {
    ...address,
    commands: RUNS,
    passedToOz0: true,
    help: "the address of Anthropic's API, for live calls",
  },
  llmOpenaiUrl: { ...address, commands: RUNS, passedToOz0: true, help: "the address of OpenAI's API, for live calls" },
  with: {
    ...folders,
    commands: RUNS,
    affectsVerdict: true,
    path: 'read',
    help: 'the folder of a plugin that this one uses',
  },
  nodeBinary: { ...text('file'), commands: TEST, runtime: 'oz0', help: 'oz0 runtime only: the node program to run' },
  runtimeBundle: {
    ...text('dir'),
    commands: TEST,
    runtime: 'oz0',
    variable: 'OZ0_RUNTIME_BUNDLE',
    help: 'oz0 runtime only: the runtime bundle',
  },
  context: {
    ...text('file'),
    commands: TEST,
    runtime: 'oz0',
    variable: 'OZ0_CONTEXT',
    help: 'oz0 runtime only: the CLI context file',
  },
  fix: { ...onOrOff, commands: ['lint'], help: 'make the fixes that are plain edits of a file' },
  sessionTrace: {
    ...text('file'),
    commands: RUNS,
    affectsVerdict: true,
    partial: true,
    runtime: 'embedded',
    variable: 'SESSION_TRACE',
    path: 'read',
    help: 'the recording that trace evals check, in place of their own',
  },
  traceDir: { ...text('dir'), commands: RUNS, help: "write each case's turn logs and page to this folder" },
  kotoba: {
    ...versions,
    commands: RUNS,
    affectsVerdict: true,
    help: 'a version of Kotoba to check against (default: latest)',
  },
  runtime: {
    ...oneOf('which', ['auto', 'embedded', 'oz0']),
    commands: ALL,
    affectsVerdict: true,
    help: 'auto (default), embedded or oz0',
  },
  oz0: { ...text('file-or-url'), commands: ALL, help: 'the oz0 program, as a path or a URL (default: on PATH)' },
  oz0Sha256: { ...text('hex'), commands: ALL, help: 'the SHA-256 of the oz0 download' },
  nodeMirror: { ...address, commands: RUNS, help: 'where to download Node.js from' },
  uvMirror: { ...address, commands: RUNS, help: 'where to download uv from' },
  pythonMirror: { ...text('url'), commands: RUNS, help: 'where uv downloads Python from' },
  base: { ...text('ref'), commands: ALL, help: 'the commit to compare with' },
  maxTokenIncrease: {
    ...number('n', 'a whole number', Number.isInteger),
    commands: ALL,
    affectsVerdict: true,
    help: "fail when a plugin's tool definitions grow by more tokens than this",
  },
  failOnBreaking: {
    ...onOrOff,
    commands: ALL,
    affectsVerdict: true,
    setting: true,
    help: 'fail when the change breaks the callers of a function',
  },
  failOnBehaviour: {
    ...onOrOff,
    commands: RUNS,
    affectsVerdict: true,
    setting: true,
    help: "fail when the plugin's behaviour differs from the base's",
  },
  onlyNew: {
    ...onOrOff,
    commands: ALL,
    affectsVerdict: true,
    partial: true,
    help: 'report only the findings that the change introduced',
  },
  changedOnly: {
    ...onOrOff,
    commands: ALL,
    affectsVerdict: true,
    partial: true,
    help: 'check only the changed plugins, and those that use them',
  },
  jobs: {
    ...positiveInteger,
    commands: RUNS,
    setting: true,
    help: 'how many plugins to check at once (default: one for each core)',
  },
  shard: { ...shard, commands: ['check'], help: 'run one part of the work, such as 2/4, for merge to join' },
  release: { ...onOrOff, commands: ALL, affectsVerdict: true, help: 'hold the plugins to the standard of a release' },
  tag: { ...text('tag'), commands: ALL, help: 'the tag of the release (default: that of the workflow or of HEAD)' },
  callTimeout: {
    ...duration,
    commands: RUNS,
    affectsVerdict: true,
    setting: true,
    help: 'how long a server may take to start or to answer (default: 30s)',
  },
  failOn: {
    ...oneOf<FailOn>('level', ['error', 'warning', 'never']),
    commands: ALL,
    affectsVerdict: true,
    setting: true,
    help: 'what fails the run: error (default), warning or never',
  },
  cacheDir: { ...text('dir'), commands: RUNS, help: 'where installed packages are kept between runs' },
  report: { ...text('file'), commands: ALL, path: 'written', help: 'also write the JSON report to this file' },
  logLevel: { ...oneOf('level', LOG_LEVELS), commands: ALL, help: 'debug, info (default), warn or error' },
  // Last, so that tsc refuses a reporter with the name of another option.
  ...REPORTER_OPTIONS,
} as const satisfies Record<string, Option>;

export type OptionKey = keyof typeof OPTIONS;
export type Options = { [Key in OptionKey]?: NonNullable<ReturnType<(typeof OPTIONS)[Key]['parse']>> };

/** `minCoverage` as `min-coverage`. */
export const optionName = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

const ROWS = Object.entries(OPTIONS) as [OptionKey, Option][];

export function optionsOf(command: Command): [OptionKey, Option][] {
  return ROWS.filter(([, option]) => option.commands.includes(command));
}

/** Checks and types the flags or inputs of a command. `read` gives the texts that the user gave for one of them. */
export function parseOptions(command: Command, read: (key: OptionKey, option: Option) => string[]): Options {
  const options: Record<string, unknown> = {};
  for (const [key, option] of optionsOf(command)) {
    const values = read(key, option).map((given) => {
      const value = option.parse(given);
      if (value !== undefined) return value;
      const shown = option.mayHoldSecret ? given.replace(/=.*/s, '=…') : given;
      throw new CannotRun(`${optionName(key)} must be ${option.expects}, not ${JSON.stringify(shown)}.`);
    });
    if (values.length > 0) options[key] = option.repeats ? values.flat() : values.at(-1);
  }
  return options;
}

/** The options that were given and whose row says so, in the order of the rows. A switch that is off was not given. */
export function givenOptions(options: Options, fits: (option: Option) => unknown): OptionKey[] {
  return ROWS.filter(([key, option]) => fits(option) && options[key] !== undefined && options[key] !== false).map(
    ([key]) => key,
  );
}

/** Only the options that were given and whose row says so. */
export function pickOptions(options: Options, fits: (option: Option) => unknown): Options {
  return Object.fromEntries(givenOptions(options, fits).map((key) => [key, options[key]]));
}

/** With the value of its variable for each option that has one and was not given. */
export function withVariables(options: Options): Options {
  const fromVariables = ROWS.flatMap(([key, { variable }]) => {
    const value = variable && process.env[variable];
    return value && options[key] === undefined ? [[key, value]] : [];
  });
  return { ...options, ...Object.fromEntries(fromVariables) };
}

/** The absolute paths that the options ask to have read, or written. */
export function pathsOf(options: Options, use: Option['path'], cwd: string): string[] {
  const given = Object.values(pickOptions(withVariables(options), ({ path }) => path === use));
  return given.flat().map((path) => resolve(cwd, String(path)));
}

/** The options that were given and leave part of the gate out. */
export const narrowingOptions = (options: Options): OptionKey[] =>
  ROWS.filter(([key, { partial }]) => options[key] && (partial === true || partial === options[key])).map(
    ([key]) => key,
  );
