import { thousands } from '../../util/text.ts';
import { row, tableHead } from './markdown.ts';

const MOST_ROWS = 100;

export interface Section {
  /** Our own words only. */
  title: string;
  body: string;
}

export function table<Item>(titles: string[], items: readonly Item[], cells: (item: Item) => string[]): string {
  const rows = items.slice(0, MOST_ROWS).map((item) => row(cells(item)));
  const more = items.length - rows.length;
  return `${tableHead(titles)}${rows.join('')}\n${more > 0 ? `The JSON report has ${thousands(more)} more.\n\n` : ''}`;
}
