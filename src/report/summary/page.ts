import { CLOSE_FOLD, openFold } from './markdown.ts';

/** Text that grows up to a number of bytes. A part goes in whole or not at all, so nothing is left open. */
export class Page {
  private readonly parts: (string | Page)[] = [];
  private readonly room: { bytes: number };

  constructor(room: { bytes: number }) {
    this.room = room;
  }

  add(part: string): boolean {
    const bytes = Buffer.byteLength(part);
    if (bytes > this.room.bytes) return false;
    this.parts.push(part);
    this.room.bytes -= bytes;
    return true;
  }

  /** Adds the first items that fit, between `open` and `close`, and says how many. With none it adds nothing. */
  addSome(open: string, items: readonly string[], close: string): number {
    let room = this.room.bytes - Buffer.byteLength(open + close);
    let taken = 0;
    for (const item of items) {
      room -= Buffer.byteLength(item);
      if (room < 0) break;
      taken++;
    }
    if (taken > 0) this.add(open + items.slice(0, taken).join('') + close);
    return taken;
  }

  /** A place to fill later, from the room that is left by then. So a long fold cannot crowd out what follows it. */
  keepPlace(): Page {
    const place = new Page(this.room);
    this.parts.push(place);
    return place;
  }

  /** Adds a fold and returns its inside, which takes nothing if the fold did not fit. */
  addFold(titleHtml: string): Page {
    const open = openFold(titleHtml);
    if (Buffer.byteLength(open + CLOSE_FOLD) > this.room.bytes) return new Page({ bytes: 0 });
    this.add(open);
    const inside = this.keepPlace();
    this.add(CLOSE_FOLD);
    return inside;
  }

  toString(): string {
    return this.parts.join('');
  }
}

/** Adds the folded rest of a part, and names what did not fit, such as "3 findings". */
export type AddRest = () => string[];
