// A server may run from a working copy, and reach its API at a local port. Evals and findings know of neither.
import type { Fault } from '../core/fault.ts';
import type { ToolResult } from '../core/tool.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { mapStrings } from '../util/json.ts';
import type { PooledServer } from './pooled-server.ts';
import type { Services } from './services/services.ts';

export class Translator {
  readonly #copies: Toolchain['copies'];
  readonly #services: Services;

  constructor(copies: Toolchain['copies'], services: Services) {
    this.#copies = copies;
    this.#services = services;
  }

  /** With the folder and the addresses that this server really has. */
  input<T>({ moved }: PooledServer, input: T): T {
    return this.#services.upstreams.toLocal(moved?.(input) ?? input);
  }

  /** The answer that the server would have given in the user's own folder, and with the real address of its API. */
  answer(result: ToolResult): ToolResult {
    const mapped = this.#services.upstreams.toReal(this.#copies.toUser(result));
    if (mapped === result) return result;
    return { ...mapped, bytes: result.bytes + Buffer.byteLength(mapped.text) - Buffer.byteLength(result.text) };
  }

  /** For a text that is shown or stored: the same in every run. */
  readonly text = (text: string): string => this.#services.portable(this.#copies.toUser(text));

  fault(fault: Fault): Fault {
    const { message, fix, detail } = fault;
    return fault.with(mapStrings({ message, fix, detail }, this.text));
  }
}
