// Starts the servers for `call`: contained, and with placeholders for the user's keys unless the call is a real one.
import { NOTES_PROGRAMS } from '../../servers/home-watch.ts';
import { ServerPool } from '../../servers/pool.ts';
import type { PluginRun, StartingRun } from '../../stages/context.ts';
import { placeForMadeUp } from '../../stages/made-up.ts';
import { isMissing } from '../../stages/sandboxes.ts';
import { secretEnvFiles } from '../../system/env-files.ts';
import { whenNoneIsHeldBack } from '../../system/sandbox/connections.ts';
import { projectRootOf } from '../../toolchain/copy/site.ts';
import { CannotRun } from '../../util/errors.ts';
import { relativePath } from '../../util/files.ts';

interface Start {
  /** The server that is to be called. Missing where the servers are only listed. */
  calls?: string;
  /** It gets the user's keys, and its upstreams are asked. */
  isReal?: boolean;
  /** What the servers ask as they start is not kept. */
  isDry?: boolean;
}

export async function withServers<T>(
  run: PluginRun,
  start: Start,
  work: (live: StartingRun) => Promise<T>,
): Promise<T> {
  const { plugin, sandboxes, options } = run;
  const { calls, isReal, isDry } = start;
  secretEnvFiles(projectRootOf(plugin));
  const sandbox = await sandboxes.for(plugin);
  if (calls !== undefined && isMissing(sandbox) && sandbox.cause !== 'off')
    throw new CannotRun(
      `Nothing was called, since ${sandbox.why}. With no sandbox, a call has your files and the network. To go on without one, add --plugin-sandbox off; or ${sandbox.fix}.`,
    );
  const { walls, toolchain } = isReal
    ? { ...run, walls: await sandboxes.wallsIfAny(plugin) }
    : await placeForMadeUp(run);
  const pool = new ServerPool(toolchain, {
    kotobaVersion: options.kotoba?.[0],
    walls: walls && (isReal ? { sandbox: walls.sandbox } : { ...walls, isSteady: true }),
    wallsForGuesses: async () => walls,
    recordings: {
      dir: plugin.dir,
      mode: isReal ? 'mend' : 'replay',
      command: 'plugin-gate test --record-stale',
      isDry,
    },
    staysInWalls: walls !== undefined,
    isMadeUp: !isReal,
    hasUser: !isReal,
  });
  const needed = plugin.servers.some(({ id }) => id === calls) ? [calls ?? ''] : undefined;
  try {
    const starting = pool.add(plugin, walls ? NOTES_PROGRAMS : {}, needed);
    if (calls !== undefined) pool.whenReady(() => void warmUp());
    await starting;
    refuseIfDown({ ...run, pool }, needed);
    return await work({ ...run, pool });
  } finally {
    await pool.crash();
    await pool.stop();
  }
}

/** Loads what the call needs while its server starts. A validator is slow in its first use. */
async function warmUp(): Promise<void> {
  await whenNoneIsHeldBack();
  await import('./call-one.ts');
  (await import('../../plugin/user-schema.ts')).misfit({ type: 'object' }, {});
  (await import('../../servers/mcp/output-schema.ts')).whyUnusable({ type: 'object' });
}

/** Throws where none of the servers is up, and warns of the others. */
function refuseIfDown({ pool, cwd, progress }: StartingRun, needed?: string[]): void {
  const down = pool.servers.filter(({ spec, listing }) => !listing && (needed?.includes(spec.id) ?? true));
  const isNoneUp = pool.servers.every(({ listing }) => !listing);
  for (const { spec, down: fault } of down) {
    // A service or a build that failed has the better explanation.
    const cause = pool.problems.find(({ rule }) => rule === fault?.rule);
    const { message, fix, detail, at } = cause ?? { ...fault?.at(spec.at), at: spec.at };
    const lines = [
      `${relativePath(cwd, at.file)}:${at.line}: ${message}`,
      detail?.replace(/^/gm, '  | '),
      `  fix: ${fix}`,
    ];
    const text = lines.filter(Boolean).join('\n');
    if (isNoneUp) throw new CannotRun(text);
    progress.log('warn', text);
  }
}
