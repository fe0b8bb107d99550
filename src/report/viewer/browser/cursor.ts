import type { Row } from './row.ts';
import { coveredHeight } from './toolbar.ts';

const isShown = (row: Row): boolean => !row.element.hidden;

/** The reader's place in the timeline. It outlasts the focus, which moves on to the search box and the filters. */
export class Cursor {
  readonly #rows: Row[];
  #row: Row | undefined;
  /** The row that was unfolded to show a match, and is folded again when the search moves on. */
  #unfolded: Row | undefined;

  constructor(rows: Row[], timeline: HTMLElement) {
    this.#rows = rows;
    timeline.addEventListener('focusin', ({ target }) => {
      this.#row = rows.find(({ element }) => element.contains(target as Node));
    });
  }

  goTo(row: Row): void {
    row.head.focus({ preventScroll: true });
    scrollToRow(row, 'center');
  }

  /** Marks the row, since a focus that follows a click is not drawn. Its failure may lie below a long result. */
  jumpTo(row: Row): void {
    document.querySelector('.jumped-to')?.classList.remove('jumped-to');
    row.element.classList.add('jumped-to');
    this.goTo(row);
    row.element.querySelector('.failure')?.scrollIntoView({ block: 'nearest' });
  }

  /** To the next or the previous step that is shown. After scrolling away, to the first one in the window. */
  move(by: 1 | -1): void {
    const from = this.#row;
    const isInUse = from && (!isShown(from) || isInWindow(from));
    const next = isInUse ? this.#beside(from, by) : this.#firstInWindow();
    if (!next) return;
    next.head.focus({ preventScroll: true });
    scrollToRow(next, 'nearest');
    if (next.element.querySelector('mark') || next.hasMatchInBody()) this.#showMatch(next);
  }

  /** To the next step that passes `test`, shown or not, and from the last round to the first. */
  next(test: (row: Row) => boolean): Row | undefined {
    const after = this.#row ? this.#rows.indexOf(this.#row) + 1 : 0;
    return this.#rows.slice(after).find(test) ?? this.#rows.find(test);
  }

  /** Leaves the focus where it is, so that typing goes on. */
  showFirstMatch(): void {
    const first = this.#rows.find(isShown);
    if (!first) return;
    this.#row = first;
    this.#showMatch(first);
  }

  /** Keeps the place in the window when other steps have come or gone. */
  stayInView(): void {
    if (this.#row && isShown(this.#row)) scrollToRow(this.#row, 'nearest');
  }

  /** Gives the focus back to the place, where there is one. */
  resume(): void {
    if (!this.#row || !isShown(this.#row)) this.move(1);
    else this.#row.head.focus({ preventScroll: true });
  }

  /** Runs `change`, which shows more steps, and holds the place where it was in the window. */
  holdDuring(change: () => void): void {
    const isHidden = this.#row !== undefined && !isShown(this.#row);
    const row = this.#row && (isHidden || isInWindow(this.#row)) ? this.#row : this.#firstInWindow();
    const top = row?.head.getBoundingClientRect().top ?? 0;
    change();
    this.#unfolded = undefined;
    if (!row) return;
    this.goTo(row);
    if (!isHidden && top >= coveredHeight()) scrollBy(0, row.head.getBoundingClientRect().top - top);
  }

  #showMatch(row: Row): void {
    if (this.#unfolded !== row) this.#unfolded?.open(false);
    if (!row.isOpen && row.hasMatchInBody()) {
      row.open(true);
      this.#unfolded = row;
    }
    const mark = row.element.querySelector('.body mark') ?? row.element.querySelector('mark');
    scrollToRow(row, 'nearest');
    mark?.scrollIntoView({ block: 'nearest' });
  }

  #beside(row: Row, by: 1 | -1): Row | undefined {
    const index = this.#rows.indexOf(row);
    const before = this.#rows.slice(0, index).findLast(isShown);
    const after = this.#rows.slice(index + 1).find(isShown);
    if (isShown(row)) return by === 1 ? after : before;
    return by === 1 ? (after ?? before) : (before ?? after);
  }

  #firstInWindow(): Row | undefined {
    const covered = coveredHeight();
    const isBelowToolbar = (element: Element | null) => (element?.getBoundingClientRect().bottom ?? 0) > covered;
    // A row's block is asked first: measuring a row in a block that is off the screen would lay that block out.
    return this.#rows.find(
      (row) => isShown(row) && isBelowToolbar(row.element.parentElement) && isBelowToolbar(row.element),
    );
  }
}

/** A block off the screen has only a guessed height. Those above the row get their real one first, or it would jump. */
function scrollToRow(row: Row, position: ScrollLogicalPosition): void {
  let block = row.element.parentElement;
  block?.classList.add('laid-out');
  let heightAbove = 0;
  while (block?.previousElementSibling && heightAbove < innerHeight) {
    block = block.previousElementSibling as HTMLElement;
    if (!block.checkVisibility()) continue;
    block.classList.add('laid-out');
    heightAbove += block.offsetHeight;
  }
  row.head.scrollIntoView({ block: position });
}

function isInWindow({ element }: Row): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
