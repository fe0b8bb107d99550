import { resolve } from 'node:path';
import { parseArgsStringToArgv } from 'string-argv';
import { VERSION } from '../generated/version.ts';
import { discoverPlugins } from '../plugin/discover.ts';
import type { SettingsLayer } from '../plugin/settings.ts';
import { type PluginReport, REPORT_SCHEMA, type Report } from '../report/report.ts';
import type { Progress } from '../support/progress.ts';
import { redact } from '../support/secrets.ts';
import { defaultCacheDir } from '../toolchain/environment.ts';
import { Toolchain } from '../toolchain/toolchain.ts';
import { checkPlugin } from './check-plugin.ts';
import { requireDecisionPoints } from './coverage-verdict.ts';
import type { Command, Options } from './options.ts';
import type { TraceKeeper } from './trace-keeper.ts';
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

/** The one pipeline behind the CLI and the action. It prints nothing, and throws `CannotRun` where there is no verdict. */
export async function runGate({ command, paths, options, cwd, progress: raw, traces }: GateRequest): Promise<Report> {
  const started = performance.now();
  const progress: Progress = {
    working: (text) => raw.working(redact(text)),
    log: (level, text) => raw.log(level, redact(text)),
  };
  const words = options.command === undefined ? undefined : parseArgsStringToArgv(options.command);
  const discover = () => discoverPlugins({ paths, cwd, flags: settingsOf(options), command: words });
  const toolchain = new Toolchain(resolve(cwd, options.cacheDir ?? defaultCacheDir()), progress, options);
  const run = { command, options, cwd, progress, toolchain, traces };
  const fixed = options.fix ? await (await import('./fix.ts')).fixPlugins(discover, run) : undefined;
  const plugins = discover();
  refuseImpossible(options, plugins);
  await traces?.begin(plugins.length);

  const reports: PluginReport[] = [];
  for (const plugin of plugins)
    reports.push({ ...(await checkPlugin(plugin, run)), fixed: fixed && (fixed.get(plugin.dir) ?? []) });
  if (command !== 'lint') requireDecisionPoints(plugins, reports);
  if (options.coverageOut)
    (await import('./stages/coverage.ts')).writeCoverageOut(resolve(cwd, options.coverageOut), reports);
  return {
    schema: REPORT_SCHEMA,
    ok: reports.every(({ ok }) => ok),
    version: VERSION,
    command,
    durationMs: Math.round(performance.now() - started),
    plugins: reports,
  };
}

function settingsOf({
  build,
  env,
  toolTokens,
  minCoverage,
  maxAmplification,
  callTimeout,
  failOn,
}: Options): SettingsLayer {
  return {
    build: build === undefined ? undefined : { command: build },
    env,
    toolTokens,
    minCoverage,
    maxAmplification,
    callTimeout,
    failOn,
  };
}
