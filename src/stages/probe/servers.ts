// The servers that the probe calls. The listed ones have the user's keys, so by default it starts its own.

import type { ServerSpec } from '../../plugin/server.ts';
import { ServerPool } from '../../servers/pool.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { hasSecrets } from '../../util/secrets.ts';
import type { LiveContext } from '../context.ts';
import { recordingsOf } from '../evals/cassette-plan.ts';
import { placeForMadeUp } from '../made-up.ts';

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
  pool.watch((call) => listed.tell(call));
  try {
    await pool.add({ ...plugin, servers: servers.map(asStarted) }, fake?.serverEnvironment);
    return await work(pool);
  } finally {
    await pool.crash();
    await pool.stop();
  }
}

/** With what had to be guessed for its first start. */
function asStarted({ spec, guess }: PooledServer): ServerSpec {
  const { launch } = spec;
  if (!guess || launch.kind === 'remote') return spec;
  return {
    ...spec,
    launch: { ...launch, args: [...launch.args, ...guess.args], env: { ...launch.env, ...guess.env } },
  };
}
