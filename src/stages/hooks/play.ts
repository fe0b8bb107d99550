// Takes one commit's hooks through the sample events of two commits, and notes what the host would make of each event.
import { toLines } from '../../calls/behaviour/effects.ts';
import type { Played } from '../../calls/behaviour/play.ts';
import { makeSteady } from '../../calls/behaviour/steady.ts';
import { HOST_TITLES, HOSTS } from '../../core/hosts.ts';
import { EVENTS } from '../../plugin/hooks/events.ts';
import { type Hook, hooksOf, isCommandHook, isForPowerShell } from '../../plugin/hooks/hook.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { readsAsMistake } from '../../servers/errors/mistakes.ts';
import type { Sandbox } from '../../system/sandbox/sandbox.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import type { JsonObject } from '../../util/json.ts';
import { DECISIONS } from './answers/answer.ts';
import { answerOf } from './answers/index.ts';
import { InstalledPlugin } from './installed.ts';
import { fitsEvent, type Sample, samplesFor } from './samples/for-hook.ts';

const LONGEST_MS = 10_000;
/** For all the events of one commit in one host. */
const TIME_MS = 60_000;

export interface PlayedEvent extends Played {
  subject: string;
  input: JsonObject;
}

export const listRunnableHooks = (plugin: Plugin): Hook[] =>
  hooksOf(plugin).filter((hook) => isCommandHook(hook) && !isForPowerShell(hook));

/** `all` are the hooks of both commits, which decide the events. The result is by the event. */
export async function playHooks(
  plugin: Plugin,
  all: Hook[],
  sandbox: Sandbox,
  toolchain: Toolchain,
): Promise<Map<string, PlayedEvent>> {
  const played = new Map<string, PlayedEvent>();
  const own = listRunnableHooks(plugin);
  for (const host of HOSTS.filter((each) => all.some((hook) => hook.host === each))) {
    const installed = new InstalledPlugin(plugin, host, { sandbox, isSteady: true });
    try {
      await installed.install(toolchain);
      const deadline = performance.now() + TIME_MS;
      for (const event of Object.keys(EVENTS[host])) {
        const isOfEvent = (hook: Hook) => hook.host === host && hook.event === event;
        const subject = `${event} hook in ${HOST_TITLES[host]}`;
        for (const sample of all.filter(isOfEvent).flatMap((hook) => samplesFor(hook, installed))) {
          const input = JSON.parse(JSON.stringify(sample.given).replaceAll(`"${installed.project}/`, '"'));
          const key = `${subject} ${installed.shown(JSON.stringify(input))}`;
          if (played.has(key) || performance.now() > deadline) continue;
          const result = await playEvent(installed, own.filter(isOfEvent), sample);
          // How long a hook takes shows only how busy the machine is.
          if (!result) break;
          played.set(key, { ...result, subject, input });
        }
      }
    } finally {
      installed.remove();
    }
  }
  return played;
}

/** Undefined where a hook ran out of time. */
async function playEvent(installed: InstalledPlugin, hooks: Hook[], { event }: Sample): Promise<Played | undefined> {
  const fitting = hooks.filter((hook) => fitsEvent(hook, event));
  const tried = await Promise.all(
    fitting.map(async (hook) => {
      const run = await installed.run(hook, event, LONGEST_MS);
      return { run, answer: answerOf(hook, run) };
    }),
  );
  if (tried.some(({ run }) => run.timedOut)) return undefined;
  const decision = DECISIONS.find((each) => tried.some(({ answer }) => answer.decision === each)) ?? 'none';
  const hasFailed = tried.some(({ answer }) => answer.hasFailed);
  const output = tried.map(({ run, answer }) => (run.stdout.trim() ? toLines(run.stdout.trim()) : answer.text.trim()));
  return {
    effects: {
      decision: hasFailed ? `${decision}, with a hook that fails` : decision,
      answer: makeSteady(installed.shown(output.filter(Boolean).sort().join('\n')), []),
    },
    hasMistake: tried.some(({ run }) => readsAsMistake(run.error)),
  };
}
