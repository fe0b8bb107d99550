// A server may run from a working copy, and reach its API at a local port. Evals and findings know of neither, so every
// path and address that goes to a server, or comes from one, is rewritten here.
import type { Fault } from '../core/fault.ts';
import type { ToolResult } from '../core/tool.ts';
import type { Site } from '../toolchain/copy/site.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { mapStrings } from '../util/json.ts';
import { writeSample } from './inputs/samples/write.ts';
import type { Services } from './services/services.ts';

/** Folders that differ from run to run, by the names that stand for them. */
export type NamedFolders = Record<string, string | undefined>;

/** Only at the start of a text, so that a script or a template that is sent keeps its own variables. */
const NAMED_PATH = /^(file:\/\/)?\$\{(HOME|PLUGIN_ROOT)\}(\/[^\n]*)?$/;

/** A path may also climb to the root, and go on from there. */
const AFTER_CLIMB = /(?<=\.\.\/\.\.)(?=\$\{HOME\}\/)/;

export class Translator {
  readonly #copies: Toolchain['copies'];
  readonly #services: Services;
  readonly #site: Pick<Site, 'moved' | 'plugin'> | undefined;

  /** `site` is where the server runs. A remote server has none. */
  constructor(copies: Toolchain['copies'], services: Services, site?: Pick<Site, 'moved' | 'plugin'>) {
    this.#copies = copies;
    this.#services = services;
    this.#site = site;
  }

  /** With the folder and the addresses that the server really has. Given its home, this also makes the samples named. */
  toServer<T>(input: T, home?: string): T {
    const local = this.#services.upstreams.toLocal(this.#site?.moved(input) ?? input);
    if (home === undefined) return local;
    const expand = (part: string) => this.#expandPath(part, home);
    return mapStrings(local, (text) => text.split(AFTER_CLIMB).map(expand).join(''));
  }

  /** The folders that a host would name as its roots. A remote server has none. */
  listRoots(home: string): string[] {
    return this.#site ? [home, this.#site.plugin.dir] : [];
  }

  #expandPath(text: string, home: string): string {
    const [, scheme = '', name, rest = ''] = NAMED_PATH.exec(text) ?? [];
    if (!name || !this.#site) return text;
    if (name === 'HOME') writeSample(home, rest);
    return scheme + (name === 'HOME' ? home : this.#site.plugin.dir) + rest;
  }

  /** The answer that the server would have given in the user's own folder, and with the real address of its API. */
  toUser<Result extends ToolResult>(result: Result): Result {
    const mapped = this.#services.upstreams.toReal(this.#copies.toUser(result));
    if (mapped === result) return result;
    return { ...mapped, bytes: result.bytes + Buffer.byteLength(mapped.text) - Buffer.byteLength(result.text) };
  }

  /** For what is shown or stored: the same in every run. */
  toPortable<T>(value: T, folders: NamedFolders = {}): T {
    return mapStrings(value, (text) =>
      Object.entries(folders).reduce(
        (rest, [name, folder]) => (folder ? rest.replaceAll(folder, `\${${name}}`) : rest),
        this.#services.portable(this.#copies.toUser(text)),
      ),
    );
  }

  toPortableFault(fault: Fault, folders?: NamedFolders): Fault {
    const { message, fix, detail } = fault;
    return fault.with(this.toPortable({ message, fix, detail }, folders));
  }
}
