// Installs the plugin as each host would, and takes its hooks through a session.

import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { HOST_TITLES, HOSTS } from '../../core/hosts.ts';
import type { Problem } from '../../core/problem.ts';
import { EVENTS, kindOf } from '../../plugin/hooks/events.ts';
import type { Hook } from '../../plugin/hooks/hook.ts';
import { scriptsOf } from '../../plugin/hooks/scripts.ts';
import type { SourceNode } from '../../source/node.ts';
import type { Sandbox } from '../../system/sandbox/sandbox.ts';
import { StaleLock } from '../../toolchain/host-copy.ts';
import { mapLimited } from '../../util/map-limited.ts';
import type { LiveContext } from '../context.ts';
import { combine, type StageResult } from '../result.ts';
import { InstalledPlugin } from './installed.ts';
import { whatStartInstalls } from './start-hooks.ts';
import type { Trial } from './trial.ts';
import { tryHook } from './try-hook.ts';
import { notRun, resultOf, type Verdict } from './verdict.ts';

/** For all of one plugin's hooks in one host. No hook is started after it. */
const TIME_MS = 120_000;

export async function tryAll(context: LiveContext, hooks: Hook[], sandbox: Sandbox): Promise<StageResult> {
  const verdicts = new Map<Hook, Verdict>();
  const problems: Problem[] = [];
  for (const host of HOSTS) {
    const own = hooks.filter((hook) => hook.host === host && kindOf(host, hook.event));
    if (own.length === 0) continue;
    context.progress.working(`${context.plugin.name}: running its hooks as ${HOST_TITLES[host]} would`);
    const installed = new InstalledPlugin(context.plugin, host, { sandbox });
    try {
      await installed.install(context.toolchain);
      if (installed.packagesFault instanceof StaleLock)
        problems.push(installed.packagesFault.problemIn(context.plugin));
      await trySession(context, own, installed, verdicts);
    } finally {
      installed.remove();
    }
  }
  const unknown = notRun('unknown-format', 'the gate does not know that event');
  const judged = hooks.map((hook): [Hook, Verdict] => [hook, withLint(verdicts.get(hook) ?? unknown, hook, context)]);
  return combine(resultOf(context.plugin, judged), { problems });
}

async function trySession(
  { plugin }: LiveContext,
  hooks: Hook[],
  installed: InstalledPlugin,
  verdicts: Map<Hook, Verdict>,
): Promise<void> {
  const deadline = performance.now() + TIME_MS;
  const { packagesFault } = installed;
  const mayBeSetUp = packagesFault
    ? `its packages could not be installed: ${packagesFault.message}`
    : whatStartInstalls(hooks, plugin);
  const tryOne = async (hook: Hook) => {
    const trial: Trial = { hook, plugin, installed, mayBeSetUp };
    verdicts.set(
      hook,
      performance.now() < deadline ? await tryHook(trial) : notRun('out-of-time', 'the time for hooks ran out'),
    );
  };
  const order = Object.keys(EVENTS[installed.host]);
  const inOrder = hooks.toSorted((a, b) => order.indexOf(a.event) - order.indexOf(b.event));
  // As in a host, the events come in turn, and the hooks of one event run together.
  for (const event of new Set(inOrder.map((hook) => hook.event))) {
    const together = inOrder.filter((hook) => hook.event === event);
    await mapLimited(together, availableParallelism(), tryOne);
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
  const isKnown = errors.some(isAt(hook.command)) || errors.some(({ at }) => files.includes(at.file));
  return isKnown ? { outcome: 'broken', reason: verdict.reason } : verdict;
}
