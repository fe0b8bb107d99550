// The plugins as the base commit has them.
import { join } from 'node:path';
import type { Finding } from '../core/report.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { SETTINGS_FILES } from '../plugin/settings.ts';
import type { BaseCommit } from '../stages/context.ts';
import { upFrom } from '../util/files.ts';
import type { Base } from './base.ts';

/** Reads the base's plugins the way that the run reads today's. */
export interface PluginReader {
  find: BaseCommit['findPlugins'];
  lint(plugin: Plugin): Promise<Finding[]>;
}

/** The files that plugins are read from. A plugin at the top of a large repository has many others. */
const MAY_DEFINE = /\.(json|ya?ml|toml|md|txt|py|mod)$|(^|\/)[^./]+$/i;

export class OldPlugins {
  readonly #base: Base;
  readonly #reader: PluginReader;
  readonly #byFolder = new Map<string, Plugin[]>();

  constructor(base: Base, reader: PluginReader) {
    this.#base = base;
    this.#reader = reader;
  }

  /** Asks git once for what it takes to read these plugins, and for `files`. */
  prepare(plugins: Plugin[], files: string[]): Promise<void> {
    const settingsAbove = ({ dir, root }: Plugin) =>
      upFrom(dir, root).flatMap((folder) => SETTINGS_FILES.map((name) => join(folder, name)));
    const named = plugins.flatMap((plugin) => [...plugin.pathsRead, ...settingsAbove(plugin)]);
    const inside = this.#base.filesUnder(plugins.map(({ dir }) => dir)).filter((file) => MAY_DEFINE.test(file));
    return this.#base.exportFiles([...files, ...named, ...inside]);
  }

  /** Those in a folder of the working tree, whose files must have been exported. */
  in(folder: string): Plugin[] {
    const found = this.#byFolder.get(folder) ?? this.#find(folder);
    this.#byFolder.set(folder, found);
    return found;
  }

  /**
   * Undefined where its folder was no plugin yet. The plugin must have been prepared, unless `withAllFiles` puts every
   * file of the commit in place, as lint needs them.
   */
  async twinOf({ dir }: Plugin, { withAllFiles = false } = {}): Promise<Plugin | undefined> {
    if (!this.#base.hasFolder(dir)) return undefined;
    const isTwin = (found: Plugin) => found.dir === this.#base.twinOf(dir);
    const twin = withAllFiles ? undefined : this.in(dir).find(isTwin);
    if (twin) return twin;
    // Some servers are known only by their code.
    await (withAllFiles ? this.#base.exportAll() : this.#base.exportFiles(this.#base.filesUnder([dir])));
    return this.#find(dir).find(isTwin);
  }

  async findingsOf(plugin: Plugin): Promise<Finding[]> {
    const old = await this.twinOf(plugin, { withAllFiles: true });
    return old ? this.#reader.lint(old) : [];
  }

  #find(folder: string): Plugin[] {
    return this.#reader.find(this.#base.twinOf(folder), this.#base.dir);
  }
}
