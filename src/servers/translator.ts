// A server may run from a working copy, and reach its API at a local port. Evals and findings know of neither, so every
// path and address that goes to a server, or comes from one, is rewritten here.
import type { Fault } from '../core/fault.ts';
import type { ToolResult } from '../core/tool.ts';
import type { Site } from '../toolchain/copy/site.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { mapStrings } from '../util/json.ts';
import type { Services } from './services/services.ts';

/** Folders that differ from run to run, by the names that stand for them. */
export type NamedFolders = Record<string, string | undefined>;

export class Translator {
  readonly #copies: Toolchain['copies'];
  readonly #services: Services;
  readonly #moved: Site['moved'] | undefined;

  /** `moved` leads from the user's folder to the one that the server runs in. A remote server has none. */
  constructor(copies: Toolchain['copies'], services: Services, moved?: Site['moved']) {
    this.#copies = copies;
    this.#services = services;
    this.#moved = moved;
  }

  /** With the folder and the addresses that the server really has. */
  toServer<T>(input: T): T {
    return this.#services.upstreams.toLocal(this.#moved?.(input) ?? input);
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
