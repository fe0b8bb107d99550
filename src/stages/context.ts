// What a stage is given.
import type { Skippable } from '../core/option-values.ts';
import type { Command, Options } from '../core/options.ts';
import type { Progress } from '../core/progress.ts';
import type { CaseReport } from '../core/report.ts';
import type { Rules } from '../core/rules.ts';
import type { ServerListing } from '../core/tool.ts';
import type { Catalog } from '../jobs/job.ts';
import type { References } from '../jobs/references.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { ServerSpec } from '../plugin/server.ts';
import type { Fake } from '../servers/fake.ts';
import type { ServerPool } from '../servers/pool.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import type { CaseObserver, CaseRun } from './evals/run-eval.ts';
import type { Results } from './result.ts';
import type { Sandboxes } from './sandboxes.ts';

/** What all the plugins of one run share. */
export interface Run {
  readonly command: Command;
  readonly options: Readonly<Options>;
  readonly cwd: string;
  readonly progress: Progress;
  readonly toolchain: Toolchain;
  readonly sandboxes: Sandboxes;
  readonly rules: Rules;
  /** Why none of the plugins' code may run, if it may not. */
  readonly withheld?: string;
  readonly traces?: CaseTraces;
  readonly base?: BaseCommit;
  /** Under `update`, only these cases, as EVAL/CASE, may write their files. */
  readonly onlyUpdates?: readonly string[];
}

/** The commit that a run is compared with. */
export interface BaseCommit {
  commit: string;
  /** No file differs from the base's, so running it would show nothing. */
  isSame: boolean;
  /** Takes a folder of the working tree. */
  hasFolder(dir: string): boolean;
  hasListing(plugin: Plugin): boolean;
  /** The files that differ from the base's, of those that the plugin depends on. */
  listChanges(plugin: Plugin): string[];
  /** Takes a path of the working tree. Empty where the base has no such file. */
  readFile(path: string): Promise<string>;
  /** On a push to the default branch: the pushed commit, which later pull requests have as their base. */
  next?: BaseCommit;
  /** The id of all its files. */
  tree(): Promise<string>;
  /** A folder with its files, in which installs and builds may write. */
  checkout(): Promise<string>;
  /** Reads the plugins in `dir` as the run reads today's, but with these options. None where that is no plugin. */
  findPlugins(dir: string, cwd: string, options?: Partial<Options>): Plugin[];
}

export interface PluginRun extends Run {
  readonly plugin: Plugin;
  /** Under `shard`, this shard's part of the plugin. */
  readonly share?: Share;
}

export interface StageContext extends PluginRun {
  /** Its own servers, and those of the plugins that it uses. */
  readonly servers: readonly KnownServer[];
  readonly catalog: Catalog;
  readonly references: References;
  /** What reading the plugin and the stages before this one gave. */
  readonly earlier: Results;
}

/** For `check` and `test`, with the plugin's servers up. */
export interface LiveContext extends StageContext {
  readonly pool: ServerPool;
  /** The drill's, where there is one and it started. */
  readonly fake?: Fake;
  /** To be told of each eval case. */
  readonly observers: readonly CaseObserver[];
}

/** A plugin whose servers may not be up yet. */
export type StartingRun = PluginRun & Pick<LiveContext, 'pool' | 'fake'>;

/** A declared server: its listing, or else why there is none. */
export interface KnownServer {
  spec: ServerSpec;
  listing?: ServerListing;
  reason?: string;
  protocol?: string;
}

/** One shard's part of one plugin. */
export interface Share {
  /** This shard also does what is done once for a plugin: the probe, and the drill of its writes. */
  isPrimary: boolean;
  /** The evals to run, each with the positions of its cases where it is split. */
  evals: Map<string, number[] | undefined>;
}

/** Where the traces of eval cases go. */
export interface CaseTraces {
  /** It reads a recording itself, for all of its steps, and so needs no excerpt. */
  readonly keepsWhole: boolean;
  begin(plugins: number): Promise<void>;
  wants(status: CaseReport['status']): boolean;
  keep(plugin: string, run: CaseRun, status: CaseReport['status']): Promise<void>;
}

/** Whether this run does the work that is done once for a plugin. */
export const isPrimary = ({ share }: PluginRun): boolean => share?.isPrimary ?? true;

export const ownServers = ({ plugin, servers }: StageContext): KnownServer[] =>
  servers.filter(({ spec }) => plugin.servers.includes(spec));

/** Why the settings or the options leave a stage out, if they do. */
export function whyLeftOut({ plugin, options }: PluginRun, stage?: Skippable): string | undefined {
  if (stage && plugin.settings.skip.includes(stage)) return 'skip leaves that out';
  if (options.drillOnly) return 'only the drill was asked for';
  return options.eval === undefined ? undefined : 'only one eval was asked for';
}
