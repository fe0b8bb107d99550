import { hash } from 'node:crypto';
import type { ModelRequest } from './model.ts';

const LONGEST = 64;

/** Neither vendor takes a dot in a tool's name, so SERVER.FUNCTION travels as SERVER__FUNCTION. */
export class WireNames {
  readonly #toWire = new Map<string, string>();
  readonly #fromWire = new Map<string, string>();

  constructor({ tools }: ModelRequest) {
    for (const { name } of tools) this.wire(name);
  }

  wire(name: string): string {
    const known = this.#toWire.get(name);
    if (known) return known;
    const plain = name.replace('.', '__').replace(/[^\w-]/g, '_') || '_';
    const fits = plain.length <= LONGEST && !this.#fromWire.has(plain);
    const wire = fits ? plain : `${plain.slice(0, LONGEST - 9)}_${hash('sha256', name).slice(0, 8)}`;
    this.#toWire.set(name, wire);
    this.#fromWire.set(wire, name);
    return wire;
  }

  /** A name that was not offered may be a lazy agent's function that it has not loaded yet. */
  original(wire: string): string {
    return this.#fromWire.get(wire) ?? wire.replace('__', '.');
  }
}
