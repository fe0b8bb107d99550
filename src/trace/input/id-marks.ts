const SHARDS = 256;
const MARK_BITS = 3;

/**
 * Remembers up to two marks for each of millions of ids, in 8 bytes a slot: a `Set` of the strings takes ten times
 * that. An id is known by 62 bits of hash, so among a million ids two collide once in nine million recordings.
 */
export class IdMarks {
  // Shards grow one at a time, so growing never holds two copies of the whole.
  readonly #shards = Array.from({ length: SHARDS }, () => ({ slots: new Int32Array(16), used: 0 }));

  /** Adds `mark` to the id, and returns the marks that it had before. */
  add(id: string, mark: 1 | 2 = 1): number {
    let high = 0x811c9dc5;
    let low = id.length;
    for (let i = 0; i < id.length; i++) {
      const code = id.charCodeAt(i);
      high = Math.imul(high ^ code, 0x9e3779b1);
      high ^= high >>> 15;
      low = Math.imul(low ^ code, 0x5bd1e995);
      low ^= low >>> 13;
    }
    high = Math.imul(high, 0x85ebca6b);
    high ^= high >>> 16;
    low = Math.imul(low, 0xc2b2ae35) & ~MARK_BITS;

    const shard = this.#shards[low >>> 24] as { slots: Int32Array; used: number };
    const at = slotOf(shard.slots, high, low);
    const before = (shard.slots[at + 1] ?? 0) & MARK_BITS;
    shard.slots[at] = high;
    shard.slots[at + 1] = low | before | mark;
    if (before === 0 && ++shard.used > (shard.slots.length / 2) * 0.85) shard.slots = grown(shard.slots);
    return before;
  }

  /** True the first time that it is asked about an id. */
  isNew(id: string): boolean {
    return this.add(id) === 0;
  }
}

function slotOf(slots: Int32Array, high: number, low: number): number {
  const mask = slots.length - 1;
  for (let at = (high << 1) & mask; ; at = (at + 2) & mask) {
    const held = slots[at + 1] ?? 0;
    if (held === 0 || (slots[at] === high && (held & ~MARK_BITS) === low)) return at;
  }
}

function grown(old: Int32Array): Int32Array {
  const slots = new Int32Array(old.length * 2);
  for (let from = 0; from < old.length; from += 2) {
    const high = old[from] ?? 0;
    const held = old[from + 1] ?? 0;
    if (held === 0) continue;
    const at = slotOf(slots, high, held & ~MARK_BITS);
    slots[at] = high;
    slots[at + 1] = held;
  }
  return slots;
}
