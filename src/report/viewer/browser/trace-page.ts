// One case or recording: its header, toolbar and timeline.
import type { PageData } from '../data.ts';
import { largestTurn } from './chart.ts';
import { Cursor } from './cursor.ts';
import { button, el } from './dom.ts';
import { Filters } from './filters.ts';
import { header } from './header.ts';
import { keyHelp, listenForKeys } from './keys.ts';
import { Row } from './row.ts';
import { themeButton } from './theme.ts';
import { toolbar } from './toolbar.ts';

/** The browser lays out only the blocks that are on the screen. */
const ROWS_A_BLOCK = 100;
/** In a timeline up to this long, what people and the model said starts unfolded. */
const SHORT_TIMELINE = 300;
const HELP = [
  '/ search',
  'j, k next and previous step',
  'Enter fold',
  'f next failure',
  't largest turn',
  'Esc show all',
];

export function showTrace(data: PageData): void {
  const rows = rowsOf(data);
  const main = timeline(rows);
  const cursor = new Cursor(rows, main);
  const filters: Filters = new Filters(rows, data, () => {
    if (filters.isSearching) cursor.showFirstMatch();
    else cursor.stayInView();
  });
  const reveal = (row: Row | undefined) => {
    if (!row) return;
    if (row.element.hidden) filters.clear();
    cursor.jumpTo(row);
  };
  const showAll = () => cursor.holdDuring(() => filters.clear());

  main.append(filters.nothing);
  document.title = `${data.title} · plugin-gate`;
  document.body.append(
    header(data, rows, reveal),
    toolbar([filters.search, filters.status], [...filters.controls, foldButton(rows), themeButton()]),
    main,
    keyHelp(HELP),
  );
  listenForKeys(
    filters.search,
    { Enter: () => cursor.resume(), Escape: showAll },
    {
      '/': () => filters.search.focus({ preventScroll: true }),
      j: () => cursor.move(1),
      k: () => cursor.move(-1),
      f: () => reveal(cursor.next(({ step }) => step.failures !== undefined)),
      t: () => reveal(largestTurn(rows)),
      Escape: showAll,
    },
  );
}

/** A failure of several calls is told in full at the first, and only named at the others. */
function rowsOf({ steps, failures }: PageData): Row[] {
  const began = steps.find(({ time }) => time !== undefined)?.time;
  const told = new Set<number>();
  return steps.map((step) => {
    const indexes = step.failures ?? [];
    const isFirst = indexes.some((index) => !told.has(index));
    const here = indexes.flatMap((index) => {
      const failure = failures[index];
      if (!failure) return [];
      return told.has(index) ? { ...failure, expected: undefined, actual: undefined, fix: undefined } : failure;
    });
    for (const index of indexes) told.add(index);
    const row = new Row(step, here, began);
    const isSpeech = (step.kind === 'user' || step.kind === 'assistant') && steps.length <= SHORT_TIMELINE;
    if (isFirst || step.edit || (isSpeech && step.text.length > 90 && step.text.length < 1500)) row.open(true);
    return row;
  });
}

function timeline(rows: Row[]): HTMLElement {
  const main = el('main');
  for (let from = 0; from < rows.length; from += ROWS_A_BLOCK)
    main.append(el('ol', '', ...rows.slice(from, from + ROWS_A_BLOCK).map(({ element }) => element)));
  return main;
}

function foldButton(rows: Row[]): HTMLElement {
  let isUnfolded = false;
  const fold = button('Unfold all', () => {
    isUnfolded = !isUnfolded;
    for (const row of rows) if (!isUnfolded || !row.element.hidden) row.open(isUnfolded);
    fold.textContent = isUnfolded ? 'Fold all' : 'Unfold all';
  });
  return fold;
}
