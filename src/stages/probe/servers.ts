// The probe's servers, and its calls of them. The listed ones have the user's keys, so by default it starts its own.

import { makeRecord } from '../../calls/make-record.ts';
import { plan } from '../../calls/plans/sizes.ts';
import { type CallRecord, isAnswer, triedNetwork } from '../../calls/record.ts';
import { listSubjects } from '../../calls/subjects.ts';
import { asFault, Fault } from '../../core/fault.ts';
import type { PluginFunction } from '../../core/tool.ts';
import { listKnownCalls } from '../../plugin/known-calls.ts';
import { Sources } from '../../plugin/sources.ts';
import type { Instance } from '../../servers/instance.ts';
import { ServerPool } from '../../servers/pool.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { addGuess } from '../../servers/start.ts';
import { hasSecrets } from '../../util/secrets.ts';
import type { LiveContext } from '../context.ts';
import { startedEarly } from '../early-start.ts';
import { recordingsOf } from '../evals/cassette-plan.ts';
import { placeForMadeUp } from '../made-up.ts';
import { measure } from './measure.ts';
import type { Measurement } from './verdict.ts';

/** A function that sleeps for its argument must not hold up the run for a whole call_timeout. */
const LONGEST_WAIT = 5000;

interface Probed {
  found: Measurement;
  calls: CallRecord[];
}

/** The calls go out strictly in turn and are never repeated, since under `--probe all` they have real effects. */
export async function probeFunction(
  { plugin, progress }: LiveContext,
  instance: Instance,
  { name, server, definition }: PluginFunction,
): Promise<Probed> {
  progress.working(`${plugin.name}: probing ${name}`);
  const subjects = listSubjects({ name: server, functions: [definition] }, listKnownCalls(plugin));
  const timeout = Math.min(instance.plan.timeout, LONGEST_WAIT);
  const sources = new Sources(plugin);
  const calls: CallRecord[] = [];
  await plan.run({ server, subjects }, async (step) => {
    const exchange = await instance.send({ kind: 'tool', definition, input: step.input }, { timeout });
    calls.push(makeRecord(exchange, step, plan.name, sources));
    return calls.at(-1);
  });
  const sizes = measure(calls, [process.env.PATH ?? '', instance.home, plugin.dir, plugin.root], timeout);
  // Once they are measured, the answers would only fill the memory.
  for (const { result } of calls) if (isAnswer(result)) result.whole = undefined;
  const found = { server, name: definition.name, ...sizes, unmeasured: subjects[0]?.whyNot ?? sizes.unmeasured };
  return { found, calls: calls.filter(({ result }) => isAnswer(result) || result.rule !== 'server.start') };
}

/**
 * Saves a start. Undefined if that process could have answered otherwise than one of the probe's own, which has no user
 * and reports what the server survives. It is then ended, so that the smoke stage gets a new one.
 */
export async function probeEarlyInstance(
  context: LiveContext,
  { plan, instance: listed }: PooledServer,
  targets: PluginFunction[],
): Promise<Probed[] | undefined> {
  if (!plan || plan.isAdapted || listed?.era || context.fake || context.options.probe === 'all') return undefined;
  const instance = await startedEarly.get(plan);
  if (!instance || (await instance.start().catch(asFault)) instanceof Fault) return undefined;
  const faultsAtStart = instance.faults;
  const all: Probed[] = [];
  for (const target of targets) {
    const probed = await probeFunction(context, instance, target);
    const isPlain = !probed.found.fault && !probed.calls.some((call) => call.error?.mistake || triedNetwork(call));
    if (!isPlain || instance.hasAskedUser || instance.faults !== faultsAtStart) {
      await instance.kill();
      return undefined;
    }
    all.push(probed);
  }
  return all;
}

/** Does `work` with a pool that has these servers. One that did not start there has no listing. */
export async function withProbePool<T>(
  context: LiveContext,
  servers: PooledServer[],
  work: (pool: ServerPool) => Promise<T>,
): Promise<T> {
  const { plugin, options, pool: listed, fake } = context;
  const place = options.probe === 'all' ? undefined : await placeForMadeUp(context);
  // With no sandbox and no secret, a second pool would be just like the first.
  if (!place || (!place.walls && !hasSecrets())) return work(listed);

  const { walls, toolchain } = place;
  // Outside the sandbox, two copies of a server may want the same port or file.
  if (!walls) await listed.restarts.stopServers();
  const pool = new ServerPool(toolchain, {
    isMadeUp: true,
    walls,
    kotobaVersion: options.kotoba?.[0],
    ports: fake && [fake.port],
    recordings: { ...recordingsOf(context), mode: 'replay' },
  });
  try {
    await pool.add(
      { ...plugin, servers: servers.map(({ spec, guess }) => addGuess(spec, guess)) },
      fake?.serverEnvironment,
    );
    return await work(pool);
  } finally {
    await pool.crash();
    await pool.stop();
  }
}
