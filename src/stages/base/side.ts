import type { Playback } from '../../calls/behaviour/play.ts';
import { Fault } from '../../core/fault.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { readVariables } from '../../servers/variables.ts';
import { refuseFullDisk } from '../../system/disk.ts';
import { withPlaceholders } from '../../system/placeholders.ts';
import { messageOf } from '../../util/errors.ts';
import { mapStrings } from '../../util/json.ts';
import { redactAll } from '../../util/secrets.ts';
import type { BaseCommit, PluginRun } from '../context.ts';
import { type CacheEntry, openEntry } from './cache.ts';
import { type BaseRun, callAll } from './explore.ts';
import { type Job, playJob } from './playback.ts';
import { type BaseServers, startBase } from './servers.ts';

export class BaseSide {
  readonly #run: PluginRun;
  readonly #base: BaseCommit;
  readonly #lent: string[];
  #servers: Promise<BaseServers> | undefined;

  /** `lent` are files of the user's that it gets too. Nothing is then cached. */
  constructor(run: PluginRun, base: BaseCommit, lent: string[] = []) {
    this.#run = run;
    this.#base = base;
    this.#lent = lent;
  }

  async explore(wantsCalls: Promise<boolean>): Promise<BaseRun> {
    const entry = await this.#openEntry<BaseRun>('explored');
    if (entry?.value && (entry.value.calls || !(await wantsCalls))) return entry.value;
    try {
      const { run, checkout, trouble } = await this.#start();
      if (!run) return { listings: [], calls: [] };
      const called = (await wantsCalls) ? await callAll(run) : {};
      const listings = run.pool.servers.flatMap(({ listing }) => listing ?? []);
      const made = toStored({ listings, ...called, trouble }, this.#run.plugin, checkout);
      // The registry may only have been down, or the machine busy.
      if (made.trouble === undefined && !made.late?.length) entry?.keep(made);
      return made;
    } catch (error) {
      refuseFullDisk(this.#run.toolchain.cacheDir);
      return { listings: [], trouble: messageOf(error) };
    }
  }

  /** Each `round` is a run of its own. A fault says why there was none. */
  async play(job: Job, round: number): Promise<Playback | Fault> {
    const entry = await this.#openEntry<Playback>([job, round]);
    if (entry?.value) return entry.value;
    const { run, trouble = 'it has no servers' } = await this.#start().catch((error) => ({
      run: undefined,
      trouble: messageOf(error),
    }));
    if (!run) return new Fault('server.start', trouble, '');
    const played = await playJob(run, job);
    if (played instanceof Fault) return played;
    if (played.hasTime && played.log.calls.every(({ result }) => result.status !== 'timed-out'))
      entry?.keep(played.playback);
    return played.playback;
  }

  async stop(): Promise<void> {
    await (await this.#servers?.catch(() => undefined))?.stop();
  }

  #start(): Promise<BaseServers> {
    this.#servers ??= startBase(this.#run, this.#base, this.#lent);
    return this.#servers;
  }

  async #openEntry<T>(question: unknown): Promise<CacheEntry<T> | undefined> {
    return this.#lent.length > 0 ? undefined : openEntry<T>(this.#run, this.#base, question);
  }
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
