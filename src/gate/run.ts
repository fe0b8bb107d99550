import { resolve } from 'node:path';
import type { TraceKeeper } from '../commands/trace/keeper.ts';
import type { Command, Options } from '../core/options.ts';
import type { Progress } from '../core/progress.ts';
import { type PluginReport, REPORT_SCHEMA, type Report } from '../core/report.ts';
import { VERSION } from '../core/version.generated.ts';
import { digestOf } from '../plugin/digest.ts';
import { discoverPlugins } from '../plugin/discover.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { SettingsLayer } from '../plugin/settings.ts';
import { requireDecisionPoints } from '../stages/coverage/decision-points.ts';
import { defaultCacheDir } from '../system/environment.ts';
import { Toolchain } from '../toolchain/toolchain.ts';
import { CannotRun } from '../util/errors.ts';
import { redact } from '../util/secrets.ts';
import { findChanges } from './changes.ts';
import { checkPlugin } from './check-plugin.ts';
import { narrowedBy } from './partial.ts';
import type { Run } from './plugin-run.ts';
import { outputFilesOf } from './plugin-run.ts';
import { carry, runIdOf } from './shards/facts.ts';
import { sharesOf } from './shards/share.ts';
import { refuseImpossible } from './usage.ts';

export interface GateRequest {
  command: Command;
  /** As the user gave them. None means the working directory. */
  paths: string[];
  options: Options;
  cwd: string;
  progress: Progress;
  /** Why none of the plugins' code may run, if it may not. */
  withheld?: string;
  traces?: TraceKeeper;
}

/** A release makes these errors, whatever the settings say. */
const RELEASE_RULES = {
  'lock.missing': 'error',
  'listing.stale': 'error',
  'generated.foreign': 'error',
  'eval.stale': 'error',
  'server.skipped': 'error',
} as const;

/** The one pipeline behind the CLI and the action. It prints nothing, and throws `CannotRun` where there is no verdict. */
export async function runGate({ paths, progress: raw, ...request }: GateRequest): Promise<Report> {
  const started = performance.now();
  const { command, options, cwd } = request;
  const partial = narrowedBy(options);
  const part = options.shard ? 'shard' : partial[0];
  if (options.release && part)
    throw new CannotRun(`A release is checked whole, so release cannot go with ${part}. Leave ${part} out.`);
  const progress: Progress = {
    working: (text) => raw.working(redact(text)),
    log: (level, text) => raw.log(level, redact(text)),
  };
  const tidy = command === 'test' || options.fix;
  const discover = () => discoverPlugins({ paths, cwd, flags: settingsOf(options), command: options.command, tidy });
  const toolchain = new Toolchain(resolve(cwd, options.cacheDir ?? defaultCacheDir()), progress, options);
  const run: Run = { ...request, progress, toolchain, listed: new Map() };
  const fixed = options.fix ? await (await import('../commands/fix.ts')).fixPlugins(discover, run) : undefined;
  const all = discover();
  await refuseImpossible(options, all);

  const changes = await findChanges(run, all);
  const selected = changes?.select(all) ?? all;
  // All at once, before one plugin's build can write among another's files.
  const digests = new Map(selected.map((plugin) => [plugin, digestOf(plugin, outputFilesOf(run))]));
  const shard = options.shard && { ...options.shard, run: runIdOf(digests, options) };
  const checking = () => checkAll(selected, { ...run, digests });
  const { plugins, reports } = await (command === 'check' ? toolchain.leavingTreeAsItIs(checking) : checking());
  if (fixed)
    for (const [index, report] of reports.entries()) report.fixed ??= fixed.get(plugins[index]?.dir ?? '') ?? [];
  // The plugins that were left out may be the ones with something to cover.
  if (command !== 'lint' && !shard && selected.length === all.length) requireDecisionPoints(plugins, reports);
  if (options.release) (await import('./release.ts')).judgeRelease(plugins, reports, options.tag);
  await changes?.judge(plugins, reports);
  if (options.coverageOut)
    (await import('../stages/coverage/run.ts')).writeCoverageOut(resolve(cwd, options.coverageOut), reports);
  return {
    schema: REPORT_SCHEMA,
    ok: reports.every(({ ok }) => ok),
    version: VERSION,
    command,
    durationMs: Math.round(performance.now() - started),
    partial: partial.length > 0 ? partial : undefined,
    shard,
    plugins: reports,
  };
}

/** Checks the plugins, or of a shard its share of them. */
async function checkAll(selected: Plugin[], run: Run): Promise<{ plugins: Plugin[]; reports: PluginReport[] }> {
  const shares = run.options.shard && sharesOf(selected, run.options.shard);
  const plugins = shares ? [...shares.keys()] : selected;
  await run.traces?.begin(plugins.length);
  const reports: PluginReport[] = [];
  for (const plugin of plugins) {
    const share = shares?.get(plugin);
    const report = await checkPlugin(plugin, { ...run, share });
    reports.push(share ? { ...report, shard: carry(plugin, report, share.isHome) } : report);
  }
  return { plugins, reports };
}

function settingsOf({
  build,
  env,
  toolTokens,
  minCoverage,
  maxAmplification,
  callTimeout,
  failOn,
  release,
}: Options): SettingsLayer {
  const rules = release ? RELEASE_RULES : undefined;
  return {
    build: build === undefined ? undefined : { command: build },
    env,
    toolTokens,
    minCoverage,
    maxAmplification,
    callTimeout,
    failOn,
    rules,
  };
}
