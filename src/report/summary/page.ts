/** Text that grows up to a number of bytes. A part goes in whole or not at all, so nothing is left open. */
export class Page {
  private readonly parts: string[] = [];
  private room: number;

  constructor(bytes: number) {
    this.room = bytes;
  }

  add(part: string): boolean {
    const bytes = Buffer.byteLength(part);
    if (bytes > this.room) return false;
    this.parts.push(part);
    this.room -= bytes;
    return true;
  }

  /** Adds the first items that fit, between `open` and `close`, and says how many. With none it adds nothing. */
  addSome(open: string, items: readonly string[], close: string): number {
    let room = this.room - Buffer.byteLength(open + close);
    let taken = 0;
    for (const item of items) {
      room -= Buffer.byteLength(item);
      if (room < 0) break;
      taken++;
    }
    if (taken > 0) this.add(open + items.slice(0, taken).join('') + close);
    return taken;
  }

  toString(): string {
    return this.parts.join('');
  }
}
