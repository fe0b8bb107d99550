// Gives the hooks of both commits the same events. What differs is played once more, to tell a change from noise.

import { compareRuns } from '../../calls/behaviour/differ.ts';
import type { Hook } from '../../plugin/hooks/hook.ts';
import type { Sandbox } from '../../system/sandbox/sandbox.ts';
import { messageOf } from '../../util/errors.ts';
import type { BaseCommit, LiveContext } from '../context.ts';
import { listRunnableHooks, type PlayedEvent, playHooks } from '../hooks/play.ts';
import { type Comparison, listVolatile, NOTHING } from './comparison.ts';
import { findTwin, openToolchain } from './servers.ts';

type Session = Map<string, PlayedEvent>;

export async function compareHooks(context: LiveContext, base: BaseCommit, sandbox: Sandbox): Promise<Comparison> {
  const { plugin, toolchain, progress } = context;
  const checkout = await base.checkout().catch((error: unknown) => new Error(messageOf(error)));
  if (checkout instanceof Error) return { ...NOTHING, gaps: [`the base did not run: ${checkout.message}`] };
  const twin = findTwin(context, base, checkout);
  const old = twin ? listRunnableHooks(twin) : [];
  // The hooks of a new event or host are among the changed definitions.
  const isShared = (hook: Hook, others: Hook[]) =>
    others.some(({ host, event }) => host === hook.host && event === hook.event);
  const now = listRunnableHooks(plugin);
  const all = [...old.filter((hook) => isShared(hook, now)), ...now.filter((hook) => isShared(hook, old))];
  if (!twin || all.length === 0) return NOTHING;

  progress.working(`${plugin.name}: comparing its hooks`);
  const oldToolchain = await openToolchain(context, base);
  const before: Session[] = [];
  const after: Session[] = [];
  let compared = NOTHING;
  do {
    const [atBase, today] = await Promise.all([
      playHooks(twin, all, sandbox, oldToolchain),
      playHooks(plugin, all, sandbox, toolchain),
    ]);
    before.push(atBase);
    after.push(today);
    compared = compareSessions(before, after, listVolatile(plugin));
  } while (compared.sightings.length > 0 && after.length < 2);
  return compared;
}

function compareSessions(before: Session[], after: Session[], volatile: RegExp[]): Comparison {
  const shared = [...(after[0] ?? [])].filter(([key]) => [...before, ...after].every((session) => session.has(key)));
  const results = shared.map(([key, { subject, input }]) => {
    const pick = (sessions: Session[]) => sessions.flatMap((session) => session.get(key) ?? []);
    return { subject, input, ...compareRuns(pick(before), pick(after), volatile) };
  });
  const sightings = results.flatMap(({ difference, subject, input }) =>
    difference ? { ...difference, subject, input, isValid: true } : [],
  );
  return { ...NOTHING, calls: results.length, noisy: results.filter(({ isNoisy }) => isNoisy).length, sightings };
}
