import { dirname, join } from 'node:path';
import type { Skippable } from '../core/option-values.ts';
import type { Place, Problem } from '../core/problem.ts';
import type { FailOn } from '../core/report.ts';
import type { Rules, Severity } from '../core/rules.ts';
import type { SourceNode } from '../source/node.ts';
import { findYaml, readDoc } from '../source/read.ts';
import { validate } from '../source/validate.ts';
import { globMatcher } from '../system/glob.ts';
import { parseDuration } from '../util/duration.ts';
import { isInside, relativePath, upFrom } from '../util/files.ts';
import { getOrMake } from '../util/memo.ts';
import { validatorOf } from '../util/on-demand.ts';
import { isTypo, nearest } from '../util/text.ts';
import { readPattern } from './expect.ts';

const settingsSchema = validatorOf('plugin-gate');

export const SETTINGS_FILES = ['plugin-gate.yaml', 'plugin-gate.yml'];

export const SANDBOX_MODES = ['strict', 'auto', 'off'];

export type Vendor = 'anthropic' | 'openai';

/** US dollars for a million tokens. Cached input costs the same as other input unless it has a price. */
export type Prices = Record<string, { input: number; output: number; cached?: number }>;

export interface Settings {
  build?: { command: string; cwd?: string };
  /** The names of the variables to pass on. */
  env: string[];
  hosts?: Vendor[];
  toolTokens?: number;
  minCoverage?: number;
  maxAmplification?: number;
  drill?: boolean;
  failOnBreaking?: boolean;
  failOnBehaviour?: boolean;
  /** Text that may differ from the base's. */
  volatile: RegExp[];
  /** The functions that may break, and the file that says so. */
  acceptBreaking?: { names: string[]; file: string };
  /** The stages to leave out. */
  skip: Skippable[];
  /** One of `SANDBOX_MODES`, unless a real oz0 runs the plugin. */
  pluginSandbox?: string;
  /** The real hosts to load it in, each as NAME or NAME@VERSION. */
  loadIn?: string[];
  /** The share of the cases of `claude plugin eval` that must pass. */
  claudeEvalThreshold?: number;
  /** How many plugins to check at once. */
  jobs?: number;
  prices: Prices;
  /** In milliseconds. */
  callTimeout: number;
  failOn: FailOn;
  rules: Record<string, Severity | 'off'>;
  ignore: ((path: string) => boolean)[];
  /** Where a setting was written. One that a flag gave has no place. */
  places: Partial<Record<keyof Settings, Place>>;
}

/** What one file, or the flags, say. */
export type SettingsLayer = Partial<Settings>;

export interface SettingsFile {
  file: string;
  dir: string;
  /** Missing where the file does not parse. */
  node?: SourceNode;
  layer: SettingsLayer;
  /** False where `servers:` has the wrong shape. */
  serversValid: boolean;
  /** Likewise `services:`. */
  servicesValid?: boolean;
  problems: Problem[];
}

interface SettingsFields {
  servers: object;
  services: object;
  build: string;
  env: string[];
  hosts: Vendor[];
  tool_tokens: number;
  min_coverage: number;
  max_amplification: number;
  skip: Skippable[];
  plugin_sandbox: string;
  load_in: string[];
  claude_eval_threshold: number;
  drill: boolean;
  fail_on_breaking: boolean;
  fail_on_behaviour: boolean;
  volatile: string[];
  accept_breaking: string[];
  prices: Prices;
  jobs: number;
  call_timeout: string;
  fail_on: FailOn;
  rules: Settings['rules'];
  ignore: string[];
}

/** Later layers win. Variables, skipped stages, rules, prices and ignored paths add up. */
export function mergeSettings(layers: (SettingsLayer | undefined)[]): Settings {
  const merged: Settings = {
    env: [],
    skip: [],
    prices: {},
    callTimeout: 30_000,
    failOn: 'error',
    volatile: [],
    rules: {},
    ignore: [],
    places: {},
  };
  for (const layer of layers) {
    const { env = [], skip = [], rules, prices, ignore = [], places, ...single } = layer ?? {};
    merged.env = [...new Set([...merged.env, ...env])];
    merged.skip = [...new Set([...merged.skip, ...skip])];
    merged.ignore.push(...ignore);
    Object.assign(merged.rules, rules);
    Object.assign(merged.prices, prices);
    for (const [key, value] of Object.entries(single)) {
      if (value === undefined) continue;
      Object.assign(merged, { [key]: value });
      merged.places[key as keyof Settings] = places?.[key as keyof Settings];
    }
  }
  return merged;
}

export const isIgnored = (settings: Settings, path: string): boolean =>
  settings.ignore.some((matches) => matches(path));

/** Reads each plugin-gate.yaml once, however many plugins lie below it. */
export class SettingsFiles {
  readonly #byDir = new Map<string, SettingsFile | undefined>();
  readonly #rules: Rules;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  in(dir: string): SettingsFile | undefined {
    if (!this.#byDir.has(dir)) {
      const file = findYaml(join(dir, 'plugin-gate'));
      // The workflow that runs the gate is likely to have the same name.
      const isWorkflow = /[\\/]\.(github|gitea|forgejo)[\\/]workflows$/.test(dir);
      this.#byDir.set(dir, file === undefined || isWorkflow ? undefined : readSettingsFile(file, this.#rules));
    }
    return this.#byDir.get(dir);
  }

  /** The files from `top` down to `dir`. */
  downTo(dir: string, top: string): SettingsFile[] {
    return upFrom(dir, top)
      .reverse()
      .flatMap((folder) => this.in(folder) ?? []);
  }
}

function readSettingsFile(file: string, rules: Rules): SettingsFile {
  const dir = dirname(file);
  const problems: Problem[] = [];
  const node = readDoc(file, problems);
  if (!node || node.value === null) return { file, dir, node, layer: {}, serversValid: node !== undefined, problems };
  const { fields } = validate<SettingsFields>(node, settingsSchema, problems);
  for (const [id, rule] of node.at('rules').entries) {
    if (Object.hasOwn(rules, id)) continue;
    const near = nearest(id, Object.keys(rules));
    const fix = near ? `rename ${id} to ${near}` : 'remove it; docs/rules.md lists the rule ids';
    problems.push({
      rule: 'rule.unknown',
      at: rule.place,
      message: `there is no rule ${id}`,
      fix,
      edit: near && isTypo(id, near) ? { kind: 'rename', node: rule, to: near } : undefined,
    });
  }
  const layer: SettingsLayer = {
    build: fields.build === undefined ? undefined : { command: fields.build, cwd: dir },
    env: fields.env,
    hosts: fields.hosts,
    toolTokens: fields.tool_tokens,
    minCoverage: fields.min_coverage,
    maxAmplification: fields.max_amplification,
    callTimeout: fields.call_timeout === undefined ? undefined : parseDuration(fields.call_timeout),
    drill: fields.drill,
    failOnBreaking: fields.fail_on_breaking,
    failOnBehaviour: fields.fail_on_behaviour,
    volatile: fields.volatile && node.at('volatile').items.flatMap((pattern) => readPattern(pattern, problems) ?? []),
    acceptBreaking: fields.accept_breaking && { names: fields.accept_breaking, file },
    skip: fields.skip,
    pluginSandbox: fields.plugin_sandbox,
    loadIn: fields.load_in,
    claudeEvalThreshold: fields.claude_eval_threshold,
    jobs: fields.jobs,
    prices: fields.prices,
    failOn: fields.fail_on,
    rules: fields.rules,
    ignore: fields.ignore && [pathMatcher(file, fields.ignore)],
    places: {
      build: node.at('build').place,
      toolTokens: node.at('tool_tokens').place,
      minCoverage: node.at('min_coverage').place,
      maxAmplification: node.at('max_amplification').place,
    },
  };
  const serversValid = fields.servers !== undefined || node.at('servers').value === undefined;
  const servicesValid = fields.services !== undefined || node.at('services').value === undefined;
  return { file, dir, node, layer, serversValid, servicesValid, problems };
}

/** A pattern that matches a folder matches all that is in it, and one that starts with `!` makes an exception. */
function pathMatcher(file: string, patterns: string[]): (path: string) => boolean {
  const dir = dirname(file);
  const compile = (list: string[]) => {
    const globs = list.map((pattern) => pattern.replace(/^!?(\.?\/)?|(?<!\/)\/+$/g, '')).filter(Boolean);
    return globMatcher(
      `the ignore list of ${file}`,
      globs.flatMap((glob) => [glob, `${glob}/**`]),
    );
  };
  const ignored = compile(patterns.filter((pattern) => !pattern.startsWith('!')));
  const excepted = compile(patterns.filter((pattern) => pattern.startsWith('!')));
  // Each finding asks about its file.
  const answers = new Map<string, boolean>();
  return (path) => {
    const name = relativePath(dir, path);
    return getOrMake(answers, path, () => isInside(dir, path) && ignored(name) && !excepted(name));
  };
}
