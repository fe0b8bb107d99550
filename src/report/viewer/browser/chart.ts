import { button, el, number } from './dom.ts';
import { tokensText } from './labels.ts';
import type { Row } from './row.ts';

const MOST_BARS = 120;

const tokensOf = ({ step }: Row): number => (step.tokens ? step.tokens.input + step.tokens.output : 0);

const largest = (rows: Row[]): Row => rows.reduce((a, b) => (tokensOf(b) > tokensOf(a) ? b : a));

export function largestTurn(rows: Row[]): Row | undefined {
  const turns = rows.filter((row) => tokensOf(row) > 0);
  return turns.length > 0 ? largest(turns) : undefined;
}

/** A bar a turn. Where there are too many, a bar is the largest of several. */
export function tokenChart(rows: Row[], reveal: (row: Row) => void): HTMLElement | undefined {
  const turns = rows.filter((row) => tokensOf(row) > 0);
  if (turns.length < 2) return undefined;
  const most = tokensOf(largest(turns));
  const perBar = Math.ceil(turns.length / MOST_BARS);
  const bars = el('div', 'bars');
  for (let from = 0; from < turns.length; from += perBar) {
    const turn = largest(turns.slice(from, from + perBar));
    const parts = (['output', 'input'] as const).map((side) => {
      const part = el('span', side);
      part.style.height = `${((turn.step.tokens?.[side] ?? 0) / most) * 100}%`;
      return part;
    });
    const bar = el('button', 'bar', ...parts);
    bar.title = `${turn.step.title}: ${tokensText(turn.step)}`;
    // A hundred tab stops would only be in the way. The keyboard has the caption's button.
    bar.tabIndex = -1;
    bar.addEventListener('click', () => reveal(turn));
    bars.append(bar);
  }
  const legend = [el('span', 'key input', 'in'), el('span', 'key output', 'out')];
  const jump = button(`Largest turn: ${number(most)}`, () => reveal(largest(turns)));
  return el('figure', 'chart', bars, el('figcaption', '', el('span', '', 'Tokens a turn', ...legend), jump));
}
