// Builds a plugin as the base commit has it, and lists and calls its servers, contained.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { withScheduler } from '../../calls/open.ts';
import { plan } from '../../calls/plans/valid.ts';
import { type CallRecord, groupBySubject, isAnswer, labelOf, summarise } from '../../calls/record.ts';
import { listSubjects } from '../../calls/subjects.ts';
import { Fault } from '../../core/fault.ts';
import type { ServerListing } from '../../core/tool.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { Fake } from '../../servers/fake.ts';
import { ServerPool } from '../../servers/pool.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { readVariables } from '../../servers/variables.ts';
import { refuseFullDisk } from '../../system/disk.ts';
import { withPlaceholders } from '../../system/placeholders.ts';
import { Toolchain } from '../../toolchain/toolchain.ts';
import { messageOf } from '../../util/errors.ts';
import { relativePath } from '../../util/files.ts';
import { mapStrings } from '../../util/json.ts';
import { redactAll } from '../../util/secrets.ts';
import type { BaseCommit, PluginRun, StartingRun } from '../context.ts';
import { containForMadeUp } from '../made-up.ts';

export interface BaseRun {
  listings: ServerListing[];
  /** The valid calls that got an answer or a refusal. Missing where none were asked for. */
  calls?: CallRecord[];
  /** Why some or all of its servers did not run. */
  trouble?: string;
  /** The functions that gave no answer in time, or were not reached. */
  late?: string[];
}

/** `lent` are files of the user's that the base's servers get too, by their paths from the root. */
export async function runBase(
  run: PluginRun,
  base: BaseCommit,
  wantsCalls: Promise<boolean>,
  lent: string[] = [],
): Promise<BaseRun> {
  const { plugin: today, sandboxes, progress } = run;
  try {
    const walls = await sandboxes.wallsIfAny(today);
    if (!walls) return { listings: [], trouble: 'there is no sandbox' };
    progress.log('info', `${today.name}: building and running the base, ${base.commit.slice(0, 7)}`);
    const checkout = await base.checkout();
    const plugin = findTwin(run, base, checkout);
    if (!plugin) return { listings: [], calls: [] };

    // One for a run, so that the base's plugins share their installs as today's do.
    const { cacheDir, mirrors } = run.toolchain;
    const toolchain = await run.toolchain.once('base', async () => new Toolchain(cacheDir, progress, mirrors, true));
    const fake = plugin.drill?.definition && (await Fake.create(plugin.drill.definition, plugin, toolchain));
    const kotobaVersion = run.options.kotoba?.[0];
    const pool = new ServerPool(toolchain, {
      kotobaVersion,
      walls,
      wallsForGuesses: async () => walls,
      ports: fake && [fake.port],
    });
    try {
      await fake?.start();
      await pool.add(plugin, fake?.serverEnvironment);
      await pool.crash();
      // Only now, so that no build sees them, and what the base has built is its own.
      for (const path of lent.filter((each) => !existsSync(join(checkout, each))))
        cpSync(join(today.root, path), join(checkout, path), { recursive: true, verbatimSymlinks: true });
      const called = (await wantsCalls) ? await callAll({ ...run, plugin, toolchain, pool }) : {};
      const listings = pool.servers.flatMap(({ listing }) => listing ?? []);
      return toStored({ listings, ...called, trouble: findTrouble(plugin, pool.servers) }, today, checkout);
    } finally {
      await pool.stop();
      await fake?.stop();
    }
  } catch (error) {
    refuseFullDisk(run.toolchain.cacheDir);
    return { listings: [], trouble: messageOf(error) };
  }
}

/** Undefined where its folder was no plugin yet. A remote server has no base: it is whatever is deployed. */
function findTwin({ plugin: today, options }: PluginRun, base: BaseCommit, checkout: string): Plugin | undefined {
  const dir = join(checkout, relativePath(today.root, today.dir));
  // A whole path, in a flag or a file, would lead back to today's code.
  const move = <T>(value: T) => mapStrings(value, (text) => text.replaceAll(`${today.root}/`, `${checkout}/`));
  const plugin = base.findPlugins(dir, checkout, { build: move(options.build) }).find((found) => found.dir === dir);
  const local = plugin?.servers.filter(({ launch }) => launch.kind !== 'remote') ?? [];
  return plugin && { ...plugin, servers: local.map((spec) => ({ ...spec, launch: move(spec.launch) })) };
}

function findTrouble({ incomplete }: Plugin, servers: PooledServer[]): string | undefined {
  const broken = servers.find(({ down }) => down);
  if (broken) return `server ${broken.spec.id} ${broken.down?.message}`;
  return incomplete ? 'its servers could not be read' : undefined;
}

async function callAll(run: StartingRun): Promise<Pick<BaseRun, 'calls' | 'late'>> {
  const calls: CallRecord[] = [];
  const late: string[] = [];
  for (const server of run.pool.servers) {
    const { listing } = server;
    if (!listing) continue;
    const instance = await containForMadeUp(run, server);
    const called =
      instance instanceof Fault
        ? instance
        : await withScheduler(run, instance, listing, async (scheduler) => {
            await scheduler.run(plan);
            return scheduler.settle();
          });
    const log = called instanceof Fault ? { subjects: listSubjects(listing, []), calls: [] } : called;
    for (const [subject, own] of groupBySubject(log))
      if (own.length > 0 ? own.some(({ result }) => result.status === 'timed-out') : !subject.whyNot)
        late.push(labelOf(subject));
    calls.push(...log.calls.flatMap(trim));
  }
  return { calls, late };
}

/** Keeps what a comparison needs, which is no answer and no log. */
function trim(call: CallRecord): CallRecord[] {
  const { result, observed } = call;
  if (!isAnswer(result)) return [];
  const text = result.status === 'refused' ? summarise(call) : '';
  return [
    {
      ...call,
      error: undefined,
      result: { ...result, text, lost: undefined },
      observed: { ...observed, stderr: undefined, asides: undefined },
    },
  ];
}

/** Today's listing has *** where it quotes a secret, and the base's has that secret's placeholder. */
function toStored(found: BaseRun, today: Plugin, checkout: string): BaseRun {
  const { given } = readVariables(today.settings.env, {});
  const placeholders = Object.entries(withPlaceholders(given)).filter(([name, value]) => value !== given[name]);
  const hide = (text: string) => placeholders.reduce((rest, [, value]) => rest.replaceAll(value, '***'), text);
  return redactAll(
    JSON.parse(JSON.stringify(mapStrings(found, (text) => hide(text).replaceAll(checkout, today.root)))),
  );
}
