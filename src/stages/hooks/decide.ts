// Gives one event to all of a plugin's hooks that fit it, and decides as their host would.

import type { HostName } from '../../core/hosts.ts';
import type { CaseSetUp } from '../../plugin/eval.ts';
import type { Hook } from '../../plugin/hooks/hook.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { readVariables } from '../../servers/variables.ts';
import type { JsonObject } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import type { PluginRun } from '../context.ts';
import { type Answer, DECISIONS, type Decision } from './answers/answer.ts';
import { answerOf, isInBackground } from './answers/index.ts';
import { eventFor, hooksFor } from './events-for.ts';
import { findFailure } from './failure.ts';
import { type HookRun, InstalledPlugin } from './installed.ts';
import { addCaseFiles } from './project.ts';
import { timeoutOf } from './trial.ts';

/** No host waits for a hook in the background, and some never end. */
const BACKGROUND_MS = 2000;

export interface Decided {
  decision: Decision;
  text: string;
  runs: { hook: Hook; run: HookRun; answer: Answer }[];
  /** What went wrong with the first hook that did not answer as it should. It reads on from "the hook ". */
  trouble?: string;
}

/** Installed, with its session started. Its user wrote what it will be given, so it keeps the network unless that is strict. */
export async function openSession(
  run: PluginRun,
  host: HostName,
  event: string,
  { files, env }: CaseSetUp,
  isOffline = false,
): Promise<InstalledPlugin> {
  const { plugin, sandboxes, toolchain } = run;
  const walls = (await sandboxes.wallsFor(plugin)) ?? (await sandboxes.wallsIfAny(plugin));
  const network = !isOffline && plugin.settings.pluginSandbox !== 'strict';
  const given = isOffline ? {} : readVariables(plugin.settings.env, {}).given;
  const installed = new InstalledPlugin(plugin, host, walls && { ...walls, network }, { ...given, ...env });
  await installed.install(toolchain);
  addCaseFiles(installed.project, files);
  for (const start of ['SessionStart', 'sessionStart']) if (event !== start) await decide(plugin, installed, start, {});
  return installed;
}

export async function decide(
  plugin: Plugin,
  installed: InstalledPlugin,
  eventName: string,
  given: JsonObject,
): Promise<Decided> {
  const event = eventFor(installed, eventName, given);
  const hooks = hooksFor(plugin, installed.host, event, eventName);
  const runs = await Promise.all(
    hooks.map(async (hook) => {
      const longest = isInBackground(hook) ? BACKGROUND_MS : plugin.settings.callTimeout;
      const run = await installed.run(hook, event, Math.min(timeoutOf(hook) ?? Infinity, longest));
      return { hook, run, answer: answerOf(hook, run) };
    }),
  );
  const decision = DECISIONS.find((each) => runs.some(({ answer }) => answer.decision === each)) ?? 'none';
  const text = runs
    .map(({ answer }) => answer.text.trim())
    .filter(Boolean)
    .join('\n');
  const troubles = runs.map(({ hook, run, answer }) => {
    if (run.timedOut) return isInBackground(hook, run) ? undefined : 'does not end in time';
    const failure = findFailure(hook, run, plugin, installed);
    if (failure) return failure.kind === 'outside' ? `cannot run, since ${failure.what}` : `fails: ${failure.what}`;
    return answer.flaw?.why ?? (answer.hasFailed ? `exits with ${run.exitCode}` : undefined);
  });
  const trouble = troubles.find(Boolean);
  return { decision, text: installed.shown(text), runs, trouble: trouble && excerpt(installed.shown(trouble), 240) };
}
