// Installs the plugin as each host would, and takes its hooks through a session.
import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { asFault } from '../../core/fault.ts';
import { HOST_TITLES, HOSTS } from '../../core/hosts.ts';
import type { Problem } from '../../core/problem.ts';
import { EVENTS, kindOf } from '../../plugin/hooks/events.ts';
import type { Hook } from '../../plugin/hooks/hook.ts';
import { scriptsOf, sourceOf } from '../../plugin/hooks/scripts.ts';
import type { SourceNode } from '../../source/node.ts';
import type { Sandbox } from '../../system/sandbox/sandbox.ts';
import { mapLimited } from '../../util/map-limited.ts';
import type { LiveContext } from '../context.ts';
import { InstalledPlugin } from './installed.ts';
import { type Trial, tryHook } from './try-hook.ts';
import { notRun, type Verdict } from './verdict.ts';

/** For all of one plugin's hooks in one host. No hook is started after it. */
const TIME_MS = 120_000;
const SETS_UP = ['Setup', 'SessionStart'];
const INSTALLS =
  /\b(npm|pnpm|yarn|bun|pip3?|uv|cargo|go)["', []{1,4}(install|ci|sync|add|build|run build|pip)\b|\b(curl|wget) /;

export async function tryAll(context: LiveContext, hooks: Hook[], sandbox: Sandbox): Promise<[Hook, Verdict][]> {
  const verdicts = new Map<Hook, Verdict>();
  for (const host of HOSTS) {
    const own = hooks.filter((hook) => hook.host === host && kindOf(host, hook.event));
    if (own.length === 0) continue;
    context.progress.working(`${context.plugin.name}: running its hooks as ${HOST_TITLES[host]} would`);
    const installed = new InstalledPlugin(context.plugin, host, { sandbox });
    try {
      await installed.install(context.toolchain);
      await trySession(context, own, installed, verdicts);
    } catch (error) {
      const verdict = notRun('not-installed', `its packages could not be installed: ${asFault(error).message}`);
      for (const hook of own) verdicts.set(hook, verdict);
    } finally {
      installed.remove();
    }
  }
  const unknown = notRun('unknown-format', 'the gate does not know that event');
  return hooks.map((hook) => [hook, withLint(verdicts.get(hook) ?? unknown, hook, context)]);
}

async function trySession(
  { plugin }: LiveContext,
  hooks: Hook[],
  installed: InstalledPlugin,
  verdicts: Map<Hook, Verdict>,
): Promise<void> {
  const deadline = performance.now() + TIME_MS;
  const installer = hooks.find((hook) => SETS_UP.includes(hook.event) && INSTALLS.test(sourceOf(hook, plugin.dir)));
  const mayBeSetUp = installer && `its ${installer.event} hook may install what it needs`;
  const tryOne = async (hook: Hook) => {
    const trial: Trial = { hook, plugin, installed, mayBeSetUp };
    verdicts.set(
      hook,
      performance.now() < deadline ? await tryHook(trial) : notRun('out-of-time', 'the time for hooks ran out'),
    );
  };
  const order = Object.keys(EVENTS[installed.host]);
  const inOrder = hooks.toSorted((a, b) => order.indexOf(a.event) - order.indexOf(b.event));
  // Later hooks may count on what the first ones made, and the last may take it away.
  const phaseOf = ({ event }: Hook) => (SETS_UP.includes(event) || event === 'SessionEnd' ? event : 'work');
  for (const phase of new Set(inOrder.map(phaseOf))) {
    const together = inOrder.filter((hook) => phaseOf(hook) === phase);
    await mapLimited(together, availableParallelism(), tryOne);
    // A host runs the hooks of different events in turn, so one that may have met another runs again alone.
    const doubted =
      together.length > 1
        ? together.filter((hook) => verdicts.get(hook)?.problem && verdicts.get(hook)?.outcome !== 'not-run')
        : [];
    for (const hook of doubted) if (performance.now() < deadline) await tryOne(hook);
  }
}

/** Where lint has already found the cause, the hook is broken and needs no second finding. */
function withLint(verdict: Verdict, hook: Hook, { earlier, plugin, rules }: LiveContext): Verdict {
  const errors = earlier.problems.filter(({ rule, severity }) => (severity ?? rules[rule]?.severity) === 'error');
  const isAt = (node: SourceNode) => (problem: Problem) => isDeepStrictEqual({ ...problem.at }, { ...node.valuePlace });
  if (hook.matcher.text && errors.some(isAt(hook.matcher)))
    return { outcome: 'broken', reason: 'its matcher has a mistake' };
  if (!verdict.problem) return verdict;
  const files = scriptsOf(hook, plugin.dir).map(({ file }) => file);
  const isKnown = errors.some(isAt(hook.node.at('command'))) || errors.some(({ at }) => files.includes(at.file));
  return isKnown ? { outcome: 'broken', reason: verdict.reason } : verdict;
}
