// Builds a plugin as the base commit has it, and lists and calls its servers, contained.

import { join } from 'node:path';
import type { BaseCall, BaseRun } from '../changes/base-run.ts';
import { Fault } from '../core/fault.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { Fake } from '../servers/fake.ts';
import { ServerPool } from '../servers/pool.ts';
import type { PooledServer } from '../servers/pooled-server.ts';
import { readVariables } from '../servers/variables.ts';
import type { Run, StartingRun } from '../stages/context.ts';
import { isMissing } from '../stages/sandboxes.ts';
import { isLocal, runSession, startContained } from '../stages/smoke/session.ts';
import { labelOf, ruleOf, type Subject, subjectsOf } from '../stages/smoke/subjects.ts';
import { brief, causeIn, isAnswered } from '../stages/smoke/verdict.ts';
import { withPlaceholders } from '../system/placeholders.ts';
import type { Sandbox } from '../system/sandbox/sandbox.ts';
import { Toolchain } from '../toolchain/toolchain.ts';
import { CannotRun } from '../util/errors.ts';
import { relativePath } from '../util/files.ts';
import { mapStrings } from '../util/json.ts';
import { findPlugins } from './find-plugins.ts';

/** One for a run, so that the base's plugins share their installs as today's do. */
function baseToolchain({ toolchain }: Run): Promise<Toolchain> {
  const { cacheDir, progress, mirrors } = toolchain;
  return toolchain.once('base', async () => new Toolchain(cacheDir, progress, mirrors, true));
}

export async function runBasePlugin(run: Run, today: Plugin, checkout: string, withCalls: boolean): Promise<BaseRun> {
  const plugin = findIn(checkout, today, run);
  const sandbox = await run.sandboxes.for(today);
  if (isMissing(sandbox)) return { listings: [], calls: [], trouble: sandbox.why };
  if (!plugin) return { listings: [], calls: [] };

  const toolchain = await baseToolchain(run);
  const fake = plugin.drill?.definition && (await Fake.create(plugin.drill.definition, plugin, toolchain));
  const walls = { sandbox, isMadeUp: true };
  const pool = new ServerPool(toolchain, {
    kotobaVersion: run.options.kotoba?.[0],
    walls,
    wallsForGuesses: async () => walls,
    ports: fake ? [fake.port] : [],
  });
  try {
    await fake?.start();
    await pool.add(plugin, fake?.serverEnvironment);
    await pool.crash();
    const called: Called[] = [];
    for (const server of withCalls ? pool.servers : [])
      called.push(await callsOf({ ...run, plugin, toolchain, pool }, server, sandbox));
    const found = {
      listings: pool.servers.flatMap(({ listing }) => listing ?? []),
      calls: called.flatMap(({ calls }) => calls),
      trouble: troubleOf(plugin, pool),
      late: called.flatMap(({ late }) => late),
    };
    // Today's listing has *** where it quotes a secret, and this one has that secret's placeholder.
    const { given } = readVariables(plugin.settings.env, {});
    const placeholders = Object.entries(withPlaceholders(given)).filter(([name, value]) => value !== given[name]);
    const hidden = (text: string) => placeholders.reduce((rest, [, value]) => rest.replaceAll(value, '***'), text);
    return mapStrings(found, (text) => hidden(text).replaceAll(checkout, today.root));
  } finally {
    await pool.stop();
    await fake?.stop();
  }
}

/** Undefined where its folder was no plugin yet. A remote server has no base: it is whatever is deployed. */
function findIn(checkout: string, today: Plugin, run: Run): Plugin | undefined {
  const dir = join(checkout, relativePath(today.root, today.dir));
  // A whole path, in a flag or a file, would lead back to today's code.
  const moved = <T>(value: T) => mapStrings(value, (text) => text.replaceAll(`${today.root}/`, `${checkout}/`));
  const options = { ...run.options, fix: false, build: moved(run.options.build) };
  try {
    const plugin = findPlugins({ paths: [dir], cwd: checkout, options }).find((found) => found.dir === dir);
    if (!plugin) return undefined;
    const local = plugin.servers.filter(({ launch }) => launch.kind !== 'remote');
    return { ...plugin, servers: local.map((spec) => ({ ...spec, launch: moved(spec.launch) })) };
  } catch (error) {
    if (error instanceof CannotRun) return undefined;
    throw error;
  }
}

function troubleOf({ incomplete }: Plugin, { servers }: ServerPool): string | undefined {
  const broken = servers.find(({ down }) => down);
  if (broken) return `server ${broken.spec.id} ${broken.down?.message}`;
  return incomplete ? 'its servers could not be read' : undefined;
}

type Called = Required<Pick<BaseRun, 'calls' | 'late'>>;

async function callsOf(run: StartingRun, server: PooledServer, sandbox: Sandbox): Promise<Called> {
  const { listing } = server;
  if (!listing || !isLocal(server)) return { calls: [], late: [] };
  const walls = await run.pool.restarts.wallsForMadeUp(sandbox);
  const subjects = subjectsOf(listing);
  if (walls instanceof Fault) return { calls: [], late: subjects.map(labelOf) };
  await runSession(run, await startContained(run, server, walls), subjects, true);
  const isLate = ({ attempts, whyNot }: Subject) =>
    attempts.length > 0 ? attempts.some((attempt) => ruleOf(attempt) === 'server.timeout') : whyNot === undefined;
  return { calls: answersOf(subjects), late: subjects.filter(isLate).map(labelOf) };
}

function answersOf(subjects: Subject[]): BaseCall[] {
  return subjects.flatMap((subject) =>
    subject.attempts.flatMap((attempt): BaseCall[] => {
      const name = labelOf(subject);
      const { input, reply } = attempt;
      if (isAnswered(attempt)) return [{ function: name, input, outcome: 'answered' }];
      if (reply instanceof Fault || attempt.isUnrecorded) return [];
      if (reply.ok) return [{ function: name, input, outcome: 'unmarked', text: brief(reply.text) }];
      const isOffline = causeIn(attempt, { isInSources: () => false }) === 'network';
      return isOffline ? [{ function: name, input, outcome: 'offline', text: brief(reply.text) }] : [];
    }),
  );
}
